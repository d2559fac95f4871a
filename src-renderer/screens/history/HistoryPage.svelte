<script lang="ts">
  import { dayOf } from '../../../src-shared/game/days.ts';
  import type { GameFilter, LevelSummary } from '../../../src-shared/history/summary.ts';
  import type { Level } from '../../../src-shared/puzzle/levels.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { call } from '../../services/api.ts';
  import { go } from '../../services/navigation.svelte.ts';
  import EmptyState from '../../ui/EmptyState.svelte';
  import PageLayout from '../../ui/PageLayout.svelte';
  import { asked } from './asked.svelte.ts';
  import Calendar from './Calendar.svelte';
  import DataActions from './DataActions.svelte';
  import GameList from './GameList.svelte';
  import LevelTable from './LevelTable.svelte';
  import PaperList from './PaperList.svelte';
  import TimesChart from './TimesChart.svelte';

  interface Props {
    filter: GameFilter;
    page: number;
    /** The game whose review has just been left. */
    reviewed: number | undefined;
    onreview: (id: number) => void;
  }

  let {
    filter = $bindable(),
    page = $bindable(),
    reviewed = $bindable(),
    onreview,
  }: Props = $props();

  /** Grows when everything must be read again. */
  let edition = $state(0);
  let chosenLevel = $state<Level>();
  let chosenKind = $state<string>();

  const overview = asked(() => (void edition, call('history.overview', chosenKind)));
  // Asked for with the overview and shown with it, so that the page is not laid out for each.
  const found = asked(() => (void edition, call('history.games', { filter, page })));
  const played = $derived(overview.value?.kinds.reduce((sum, kind) => sum + kind.played, 0) ?? 0);

  const subtitle = $derived.by(() => {
    const days = overview.value?.daysPlayed;
    return days ? t('history.subtitle', { games: played, days }) : undefined;
  });

  /** The latest game's level, unless the kind on show has not been played at it. */
  function firstToChart(levels: readonly LevelSummary[], latest: Level): Level {
    const tried = levels.filter(({ played }) => played > 0).map(({ level }) => level);
    return tried.includes(latest) ? latest : (tried.at(0) ?? latest);
  }

  function chooseKind(kind: string): void {
    chosenKind = kind;
    chosenLevel = undefined;
  }

  function turnTo(next: number): void {
    page = next;
    reviewed = undefined;
  }

  function filterBy(change: GameFilter): void {
    filter = { ...filter, ...change };
    turnTo(0);
  }
</script>

<PageLayout title={t('history.title')} {subtitle}>
  {#snippet actions()}<DataActions hasGames={played > 0} />{/snippet}

  {#if overview.problem}
    <EmptyState title={t('history.failed')} message={overview.problem}>
      <button class="primary" onclick={() => edition++}>{t('control.tryAgain')}</button>
    </EmptyState>
  {:else if !overview.value || !(found.value || found.problem)}
    <div class="late"><EmptyState title={t('history.reading')} busy /></div>
  {:else if !overview.value.latest}
    <PaperList />
    <EmptyState title={t('history.empty')} message={t('history.empty.detail')}>
      <button class="primary" onclick={() => go('play')}>{t('history.empty.action')}</button>
    </EmptyState>
  {:else}
    {const { levels, kind, kinds } = $derived(overview.value)}
    {const latest = $derived(overview.value.latest)}
    {const level = $derived(chosenLevel ?? firstToChart(levels, latest.level))}
    <div class="figures-row">
      <LevelTable
        overview={overview.value}
        onkind={chooseKind}
        chosen={level}
        onchoose={(chosen) => (chosenLevel = chosen)}
      />
      <TimesChart {kind} summary={levels.find((summary) => summary.level === level) ?? levels[0]} />
    </div>
    <div class="games-row">
      <GameList
        {filter}
        kinds={kinds.map((one) => one.kind)}
        {found}
        {reviewed}
        onturn={turnTo}
        {onreview}
        onfilter={filterBy}
        ondelete={() => edition++}
      />
      <Calendar
        today={dayOf(Date.now())}
        opensAt={filter.day ?? latest.day}
        chosen={filter.day}
        {edition}
        onchoose={(day) => filterBy({ day })}
      />
    </div>
  {/if}
  {#if overview.value?.latest && found.value}<PaperList />{/if}
</PageLayout>

<style>
  .figures-row,
  .games-row {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem;
  }

  .games-row {
    align-items: start;
  }

  /* Most answers come within a frame or two, and a spinner would only flicker. */
  .late {
    animation: hidden 0.3s;
  }

  @keyframes hidden {
    from,
    to {
      opacity: 0;
    }
  }
</style>
