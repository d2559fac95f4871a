<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameRecord } from '../../../src-shared/game/record.ts';
  import { layoutOf } from '../../../src-shared/puzzle/layout.ts';
  import { series, t } from '../../../src-shared/text/index.ts';
  import { clockText } from '../../../src-shared/text/wording.ts';
  import Thumbnail from '../../board/Thumbnail.svelte';
  import { dayText, hourText } from '../../services/dates.ts';
  import { gameName } from '../../services/game-names.ts';
  import { shownName } from '../../services/shown-name.ts';
  import { resumeGame } from '../../services/start-game.ts';
  import { replay } from './replay.ts';

  interface Props {
    game: GameRecord;
    /** Its review has just been left, so the keyboard and the scrolling come back to it. */
    returnedTo: boolean;
    onreview: () => void;
    ondelete: () => void;
  }

  const { game, returnedTo, onreview, ondelete }: Props = $props();

  const source = $derived(game.daily ? t('history.daily') : game.title && shownName(game.title));
  const remark = $derived(
    series([
      game.help.length > 0 && t('history.remark.help'),
      game.replay && t('history.remark.replay'),
    ]),
  );

  function takeFocus(button: HTMLElement): void {
    if (untrack(() => returnedTo)) button.focus();
  }
</script>

<tr>
  <th scope="row">
    <div class="game">
      <div class="thumbnail">
        <Thumbnail
          layout={layoutOf(game.rules)}
          givens={game.givens}
          digits={game.digits}
          covered={game.status === 'playing'}
          label={t('history.puzzle')}
        />
      </div>
      <div>
        {gameName(game)}
        {#if source}<p class="source soft small" title={source}>{source}</p>{/if}
      </div>
    </div>
  </th>
  <td class="day">
    {dayText(game.day)}
    <p class="soft small">{t('history.atHour', { hour: hourText(game.playedAt) })}</p>
  </td>
  <td>
    {t(`game.status.${game.status}`)}
    {#if remark}<p class="soft small">{remark}</p>{/if}
  </td>
  <td class="time">{clockText(game.elapsedMs)}</td>
  <td>
    <div class="actions">
      {#if game.status === 'playing'}
        <button class="compact" onclick={() => resumeGame(game.id)}>{t('history.resume')}</button>
      {:else}
        <button class="compact" onclick={onreview} {@attach takeFocus}>
          {t('history.review')}
        </button>
        <button
          class="quiet compact"
          aria-label={t('history.replay')}
          title={t('history.replay')}
          onclick={() => replay(game)}
        >
          <svg class="lucide" viewBox="0 0 24 24" aria-hidden="true">
            <use href="#replay-icon" />
          </svg>
        </button>
      {/if}
      <button
        class="delete quiet compact"
        aria-label={t('history.delete')}
        title={t('history.delete')}
        onclick={ondelete}
      >
        <svg class="lucide" viewBox="0 0 24 24" aria-hidden="true"><use href="#delete-icon" /></svg>
      </button>
    </div>
  </td>
</tr>

<style>
  th,
  td {
    height: 3rem;
    padding-block: 0.2rem;
    font-weight: 400;
    line-height: 1.2;
    word-break: keep-all;
  }

  .game {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    font-weight: 500;
  }

  .thumbnail {
    flex: none;
    width: 2.1rem;
  }

  .source {
    max-width: clamp(5rem, 24vw - 10rem, 11rem);
    overflow: hidden;
    font-weight: 400;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .day {
    white-space: nowrap;
  }

  .time {
    text-align: right;
  }

  td:last-child {
    padding-right: 0;
  }

  .actions {
    display: grid;
    grid-template-columns: max-content 2.4rem 2.4rem;
    justify-content: end;
    gap: 0.1rem;
  }

  .actions > :first-child {
    min-width: 5rem;
  }

  .delete {
    grid-column: 3;
  }
</style>
