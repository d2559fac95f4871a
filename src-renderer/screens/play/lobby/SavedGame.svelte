<!-- @component A game in progress, to continue or delete. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { GameRecord } from '../../../../src-shared/game/record.ts';
  import { filledCount, gridOf } from '../../../../src-shared/puzzle/grid.ts';
  import { layoutOf } from '../../../../src-shared/puzzle/layout.ts';
  import { isClassic } from '../../../../src-shared/puzzle/rules.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { clockText } from '../../../../src-shared/text/wording.ts';
  import Thumbnail from '../../../board/Thumbnail.svelte';
  import { call } from '../../../services/api.ts';
  import { dayText } from '../../../services/dates.ts';
  import { gameName } from '../../../services/game-names.ts';
  import { settings } from '../../../services/settings.svelte.ts';
  import Confirm from '../../../ui/Confirm.svelte';
  import { sourceOf } from '../result.ts';

  interface Props {
    game: GameRecord;
    /** It is the first thing in the lobby, and larger. */
    leads?: boolean;
    onopen: (id: number) => void;
    ondelete: () => void;
  }

  const { game, leads = false, onopen, ondelete }: Props = $props();

  let asksToDelete = $state(false);

  const level = $derived(gameName(game));
  const source = $derived(sourceOf(game) ?? dayText(game.day));
  const progress = $derived.by(() => {
    const count = game.digits.length - filledCount(gridOf(game.digits));
    return settings.current.showTimer
      ? t('lobby.toGoAndTime', { count, time: clockText(game.elapsedMs) })
      : t('lobby.toGo', { count });
  });

  async function remove(): Promise<void> {
    await call('play.remove', { id: game.id });
    ondelete();
  }
</script>

<div class={['saved', { leads }]}>
  <button
    class="game"
    aria-label={t('lobby.continueGame', { level, progress, source })}
    onclick={() => onopen(game.id)}
  >
    <Thumbnail
      layout={layoutOf(game.rules)}
      givens={game.givens}
      digits={game.digits}
      covered
      label={t('lobby.boardSoFar')}
    />
    <span class="words">
      <span class="level">{level}</span>
      <span class="soft small figures">{progress}</span>
      <span class="soft small" title={source}>{source}</span>
      {#if leads}<span class="continue">{t('lobby.continue')}</span>{/if}
    </span>
  </button>
  <button
    class="remove quiet compact"
    aria-label={t('lobby.deleteGame', {
      level: isClassic(game.rules) ? level.toLowerCase() : level,
      progress,
    })}
    title={t('lobby.delete')}
    onclick={() => (asksToDelete = true)}
  >
    <X />
  </button>
</div>

{#if asksToDelete}
  <Confirm
    title={t('lobby.deleteQuestion')}
    message={t('lobby.deleteWarning')}
    action={t('lobby.delete')}
    onconfirm={remove}
    onclose={() => (asksToDelete = false)}
  />
{/if}

<style>
  .saved {
    position: relative;
    height: 100%;
  }

  .game {
    display: grid;
    grid-template-columns: 5rem minmax(0, 1fr);
    gap: 0.9rem;
    width: 100%;
    height: 100%;
    padding: 0.7rem;
    text-align: left;
  }

  .leads .game {
    grid-template-columns: min(10.5rem, 40%, 27vh) minmax(0, 1fr);
    gap: min(1.4rem, 1.8vw);
    padding: min(1rem, 2vh) 1rem;
  }

  .words > span {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .leads .level {
    font: 600 min(1.6rem, 2.5vw)/1.3 var(--serif);
    white-space: normal;
  }

  .small {
    font-weight: 400;
  }

  /* The whole card is the button, and this says so. */
  .continue {
    width: fit-content;
    margin-top: 0.7rem;
    padding: 0.5rem 1.2rem;
    border-radius: var(--radius);
    background: var(--pen);
    color: var(--on-pen);
  }

  .remove {
    position: absolute;
    top: 0.25rem;
    right: 0.25rem;
    padding: 0 0.5rem;
  }
</style>
