<script lang="ts">
  import { dayOf } from '../../../src-shared/game/days.ts';
  import type { GameFilter } from '../../../src-shared/history/summary.ts';
  import type { Level } from '../../../src-shared/puzzle/levels.ts';
  import { counted } from '../../../src-shared/text/wording.ts';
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

  const overview = asked(() => (void edition, call('history.overview')));
  // Asked for with the overview and shown with it, so that the page is not laid out for each.
  const found = asked(() => (void edition, call('history.games', { filter, page })));
  const played = $derived(
    overview.value?.levels.reduce((sum, level) => sum + level.played, 0) ?? 0,
  );

  const subtitle = $derived.by(() => {
    const days = overview.value?.daysPlayed;
    return days ? `${counted(played, 'game')} on ${counted(days, 'day')}` : undefined;
  });

  function turnTo(next: number): void {
    page = next;
    reviewed = undefined;
  }

  function filterBy(change: GameFilter): void {
    filter = { ...filter, ...change };
    turnTo(0);
  }
</script>

<PageLayout title="History" {subtitle}>
  {#snippet actions()}<DataActions hasGames={played > 0} />{/snippet}

  {#if overview.problem}
    <EmptyState title="History could not be read" message={overview.problem}>
      <button class="primary" onclick={() => edition++}>Try again</button>
    </EmptyState>
  {:else if !overview.value || !(found.value || found.problem)}
    <div class="late"><EmptyState title="Reading your games" busy /></div>
  {:else if !overview.value.latest}
    <PaperList />
    <EmptyState
      title="No games yet"
      message="Every game that you play is kept here, with your best times and a review of each."
    >
      <button class="primary" onclick={() => go('play')}>Play a game</button>
    </EmptyState>
  {:else}
    {const levels = $derived(overview.value.levels)}
    {const latest = $derived(overview.value.latest)}
    {const level = $derived(chosenLevel ?? latest.level)}
    <div class="figures-row">
      <LevelTable {levels} chosen={level} onchoose={(chosen) => (chosenLevel = chosen)} />
      <TimesChart summary={levels.find((summary) => summary.level === level) ?? levels[0]} />
    </div>
    <div class="games-row">
      <GameList
        {filter}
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
