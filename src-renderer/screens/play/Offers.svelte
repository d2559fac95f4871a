<!-- @component What the game's state invites: finishing the singles, or settling a bookmark. -->
<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import CheckCheck from '@lucide/svelte/icons/check-check';
  import type { GameAction } from '../../../src-shared/game/actions.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { keepFocus } from '../../ui/focus.ts';
  import { finishOffer } from './finish-offer.ts';
  import type { GameClient } from './game-client.svelte.ts';
  import { titled } from './shortcuts.ts';

  const { game }: { game: GameClient } = $props();

  const offer = $derived(finishOffer(game.layout, game.view));
</script>

{#snippet choice(label: string, title: string, action: GameAction, primary = false)}
  <button
    class={['compact', { primary }]}
    {title}
    onmousedown={keepFocus}
    onclick={() => game.act(action)}
  >
    {label}
  </button>
{/snippet}

<div class="stack" role="log">
  {#if offer}
    {const early = $derived(offer === 'early')}
    <div class="card">
      <CheckCheck color="var(--right)" />
      <p>{t('play.finish.offer')}</p>
      {@render choice(
        t('play.finish'),
        t(early ? 'play.finish.titleEarly' : 'play.finish.title'),
        { type: 'finish', early },
        true,
      )}
    </div>
  {/if}
  {#if game.view.bookmark}
    <div class="card">
      <Bookmark color="var(--extra)" />
      <p>{t('play.bookmark.set')}</p>
      {@render choice(
        t('play.bookmark.back'),
        titled(t('play.bookmark.back.title'), 'back-to-bookmark'),
        { type: 'back-to-bookmark' },
      )}
      {@render choice(t('play.bookmark.keep'), t('play.bookmark.keep.title'), {
        type: 'remove-bookmark',
      })}
    </div>
  {/if}
</div>

<style>
  .stack {
    gap: 0.4rem;
  }

  .card {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    padding: 0.35rem 0.35rem 0.35rem 0.65rem;
  }

  .card > :global(svg) {
    flex: none;
    width: 1.15rem;
    height: 1.15rem;
  }

  p {
    flex: 1;
    line-height: 1.2;
  }

  /* Without their frames, they leave room for Tools. */
  @container (height < 18rem) {
    .stack {
      gap: 0.25rem;
    }

    .card {
      padding: 0;
      border: 0;
      background: none;
    }

    .card button {
      min-height: 1.65rem;
    }
  }
</style>
