<!-- @component The fixed place above the pad for hints, messages and Tools, so that nothing else ever moves. -->
<script lang="ts">
  import { symbolOf } from '../../../src-shared/puzzle/cells.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import Advice from '../../assist/Advice.svelte';
  import type { Adviser } from '../../assist/adviser.svelte.ts';
  import { settings } from '../../services/settings.svelte.ts';
  import { keepFocus } from '../../ui/focus.ts';
  import type { GameClient } from './game-client.svelte.ts';
  import Offers from './Offers.svelte';
  import type { PlayerInput } from './player-input.ts';

  const { game, input, adviser }: { game: GameClient; input: PlayerInput; adviser: Adviser } =
    $props();

  const { choices } = $derived(input);
  const { size, cages } = $derived(game.layout.rules);
  const isAdvising = $derived(adviser.open !== undefined && !choices.toolsOverAdvice);

  const tip = $derived.by(() => {
    const { mode, isNoting } = choices;
    const { autoNotes } = settings.current;
    if (mode === 'colour') return t('play.tip.colour');
    if (mode === 'note-colour') return t('play.tip.noteColour');
    if (isNoting) return t(autoNotes ? 'play.tip.striking' : 'play.tip.notes');
    if (input.digitFirst) return t('play.tip.digitFirst');
    if (autoNotes) return t('play.tip.autoNotes');
    if (cages) return t('play.tip.cages');
    return size > 9 ? t('play.tip.letters', { last: symbolOf(size) }) : t('play.tip.digit');
  });

  // An old message would lie over the new card.
  $effect(() => {
    if (isAdvising) game.tell(undefined);
  });
</script>

<div class="area">
  <!-- It stays in the page while empty, or screen readers would miss what arrives in it. -->
  <div role="status" class={{ advising: adviser.open, waiting: !isAdvising }}>
    <Advice {adviser}>
      {#snippet remedies()}
        <button
          class="compact"
          title={t('play.rewind.title')}
          onmousedown={keepFocus}
          onclick={() => game.act({ type: 'rewind' })}
        >
          {t('play.rewind')}
        </button>
      {/snippet}
    </Advice>
    {#key game.notice}
      {#if game.notice}<p class="notice small">{game.notice.text}</p>{/if}
    {/key}
  </div>
  {#if !isAdvising && !game.paused}
    <div class="idle stack">
      {#if adviser.open}
        {const kind = $derived(adviser.open)}
        <button
          class="back compact"
          onmousedown={keepFocus}
          onclick={() => choices.ask(adviser, kind)}
        >
          {t(`play.backTo.${kind}`)}
        </button>
      {:else if cages}
        <div class={['cages', { 'under-tools': choices.toolsOpen }]}>
          {#await import('../../assist/CageHelper.svelte') then { default: CageHelper }}
            <CageHelper
              layout={game.layout}
              board={game.board}
              selection={choices.selection}
              onstrike={(strike) => game.act(strike)}
            />
          {/await}
        </div>
      {/if}
      <Offers {game} />
      {#if choices.toolsOpen}
        {#await import('./Tools.svelte') then { default: Tools }}<Tools {game} {input} />{/await}
      {/if}
      <p class={['tip soft small', { spare: choices.toolsOpen || cages }]}>{tip}</p>
    </div>
  {/if}
</div>

<style>
  .area {
    position: relative;
    flex: 1;
    container-type: size;
  }

  .advising {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .waiting > :global(:not(.notice)) {
    visibility: hidden;
  }

  .back,
  .cages {
    flex: none;
    margin-bottom: auto;
  }

  .notice {
    position: absolute;
    inset: 0 0 auto;
    z-index: 1;
    padding: 0.45rem 0.75rem;
    border-radius: var(--radius);
    background: var(--hint);
    pointer-events: none;
  }

  /* The inset and padding leave room for focus rings, which scrolling would clip. */
  .idle {
    position: absolute;
    inset: -3px;
    justify-content: safe end;
    gap: 0.4rem;
    padding: 3px;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .tip {
    text-align: center;
  }

  @container (height < 22rem) {
    .under-tools {
      display: none;
    }
  }

  @container (height < 15rem) {
    .spare {
      display: none;
    }
  }
</style>
