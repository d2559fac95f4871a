<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Trash from '@lucide/svelte/icons/trash-2';
  import X from '@lucide/svelte/icons/x';
  import type { GameRecord, GameStatus } from '../../../src-shared/game/record.ts';
  import type { GameFilter, GamePage } from '../../../src-shared/history/summary.ts';
  import { LEVELS, type Level } from '../../../src-shared/puzzle/levels.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { call } from '../../services/api.ts';
  import { dayText } from '../../services/dates.ts';
  import { gameName, kindText } from '../../services/game-names.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import type { Asked } from './asked.svelte.ts';
  import GameRow from './GameRow.svelte';
  import Pager from './Pager.svelte';

  interface Props {
    filter: GameFilter;
    /** Those that have been played. */
    kinds: readonly string[];
    onturn: (page: number) => void;
    found: Asked<GamePage>;
    reviewed: number | undefined;
    onfilter: (change: GameFilter) => void;
    onreview: (id: number) => void;
    ondelete: () => void;
  }

  const { filter, kinds, found, reviewed, onturn, onfilter, onreview, ondelete }: Props = $props();

  let heading: HTMLElement;
  let deleting = $state.raw<GameRecord>();

  async function remove({ id }: GameRecord): Promise<void> {
    await call('play.remove', { id });
    ondelete();
    // The button that had the keyboard has gone with its row.
    heading.focus({ preventScroll: true });
  }

  function showEveryDay(): void {
    onfilter({ day: undefined });
    heading.focus({ preventScroll: true });
  }
</script>

<!-- The rows share these two: forty icons of their own would be half the cost of the list. -->
<div hidden><RotateCcw id="replay-icon" /><Trash id="delete-icon" /></div>

<section class="card stack" aria-label={t('history.games')}>
  <div class="cluster">
    <h2 tabindex="-1" bind:this={heading}>{t('history.games')}</h2>
    {#if filter.day}
      <button class="compact" title={t('history.everyDay')} onclick={showEveryDay}>
        {dayText(filter.day)}<X />
      </button>
    {/if}
    {#if kinds.length > 1 || filter.kind}
      <select
        aria-label={t('history.kind')}
        bind:value={() => filter.kind ?? '', (kind) => onfilter({ kind: kind || undefined })}
      >
        <option value="">{t('history.everyKind')}</option>
        {#each new Set([...kinds, filter.kind ?? kinds[0]]) as kind (kind)}<option value={kind}>
            {kindText(kind)}
          </option>{/each}
      </select>
    {/if}
    <select
      aria-label={t('history.level')}
      bind:value={
        () => filter.level ?? '', (level) => onfilter({ level: (level as Level) || undefined })
      }
    >
      <option value="">{t('history.everyLevel')}</option>
      {#each LEVELS as level (level)}<option value={level}>{t(`level.${level}`)}</option>{/each}
    </select>
    <select
      aria-label={t('history.result')}
      bind:value={
        () => filter.status ?? '',
        (status) => onfilter({ status: (status as GameStatus) || undefined })
      }
    >
      <option value="">{t('history.everyResult')}</option>
      {#each ['won', 'playing', 'given-up'] as const as status (status)}
        <option value={status}>{t(`game.status.${status}`)}</option>
      {/each}
    </select>
  </div>

  {#if found.problem || found.value?.total === 0}
    <p class="none soft">{found.problem ?? t('history.noneFits')}</p>
  {:else if found.value}
    <table aria-label={t('history.games')}>
      <thead>
        <tr>
          <th>{t('history.game')}</th><th>{t('history.lastPlayed')}</th><th>
            {t('history.result')}
          </th><th class="time">{t('history.time')}</th>
          <th><span class="visually-hidden">{t('history.actions')}</span></th>
        </tr>
      </thead>
      <tbody>
        {#each found.value.games as game (game.id)}
          <GameRow
            {game}
            returnedTo={game.id === reviewed}
            onreview={() => onreview(game.id)}
            ondelete={() => (deleting = game)}
          />
        {/each}
      </tbody>
    </table>
    <Pager page={found.value.page} total={found.value.total} {onturn} />
  {/if}
</section>

{#if deleting}
  {const game = $derived(deleting)}
  <Confirm
    title={t('history.delete.question')}
    message={t('history.delete.detail', { name: gameName(game), day: dayText(game.day) })}
    action={t('history.delete.action')}
    onconfirm={() => remove(game)}
    onclose={() => (deleting = undefined)}
  />
{/if}

<style>
  section {
    flex: 1 1 36rem;
    /* With longer words, the calendar goes below rather than over the table. */
    min-width: min-content;
  }

  h2 {
    margin-right: auto;
    outline: none;
  }

  select {
    min-height: 2.1rem;
    font-size: 0.92rem;
  }

  th {
    position: relative;
    white-space: nowrap;
  }

  .time {
    text-align: right;
  }

  .none {
    padding: 3rem 0;
    text-align: center;
  }
</style>
