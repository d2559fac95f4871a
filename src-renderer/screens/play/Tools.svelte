<!-- @component The expert's tools. They open above the pad, which stays in use. -->
<script lang="ts">
  import { symbolOf } from '../../../src-shared/puzzle/cells.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { settings } from '../../services/settings.svelte.ts';
  import { keepFocus } from '../../ui/focus.ts';
  import Segmented from '../../ui/Segmented.svelte';
  import { INPUT_MODES } from './choices.svelte.ts';
  import type { GameClient } from './game-client.svelte.ts';
  import type { PlayerInput } from './player-input.ts';
  import { titled } from './shortcuts.ts';

  const { game, input }: { game: GameClient; input: PlayerInput } = $props();

  const { choices } = $derived(input);
  const modes = $derived(
    INPUT_MODES.map((mode) => {
      const label = t(`play.mode.${mode}`);
      return { value: mode, label, title: titled(label, mode, game.layout.size) };
    }),
  );
</script>

{#snippet tool(label: string, title: string, onclick: () => unknown, pressed?: boolean)}
  <button class="compact" {title} aria-pressed={pressed} onmousedown={keepFocus} {onclick}>
    {label}
  </button>
{/snippet}

<!-- Opened from the keyboard, they take the focus: their button comes after them in the tab order. -->
<div
  class="tools stack"
  role="group"
  aria-label={t('play.tools')}
  {@attach (tools) => {
    if (document.activeElement?.matches('button[aria-expanded="true"]')) {
      tools.querySelector<HTMLElement>(':checked')?.focus();
    }
  }}
>
  <Segmented
    label={t('play.modes')}
    options={modes}
    value={choices.mode}
    onchange={(mode) => (choices.mode = mode)}
    keepsFocus
  />
  <div class="row">
    {@render tool(
      t('play.digitFirst'),
      t('play.digitFirst.title'),
      () => settings.change({ inputOrder: input.digitFirst ? 'cell-first' : 'digit-first' }),
      input.digitFirst,
    )}
    {@render tool(
      t('play.fillNotes'),
      titled(t('play.fillNotes.title'), 'fill-notes', game.layout.size),
      () => input.fillNotes(),
    )}
    {@render tool(t('play.bookmark'), titled(t('play.bookmark.title'), 'bookmark'), () =>
      game.act({ type: 'bookmark' }),
    )}
  </div>
  <div class="heading">
    <span class="soft small">{t('play.highlight')}</span>
    {@render tool(
      t('play.highlight.bivalue'),
      titled(t('play.highlight.bivalue'), 'highlight-bivalue'),
      () => (choices.highlightBivalue = !choices.highlightBivalue),
      choices.highlightBivalue,
    )}
  </div>
  <div
    class="digits"
    style:--columns={game.layout.size > 9 ? Math.ceil(game.layout.size / 2) : game.layout.size}
  >
    {#each game.layout.digits as digit (digit)}
      {const name = $derived(t('play.highlight.digit', { digit: symbolOf(digit) }))}
      <button
        class="compact"
        aria-label={name}
        title={titled(name, 'highlight-next')}
        aria-pressed={choices.highlightDigit === digit}
        onmousedown={keepFocus}
        onclick={() => (choices.highlightDigit = choices.highlightDigit === digit ? 0 : digit)}
      >
        {symbolOf(digit)}
      </button>
    {/each}
  </div>
</div>

<style>
  .tools,
  .row {
    gap: 0.4rem;
  }

  .tools :global(label) {
    flex: 1 1 auto;
    min-height: 1.9rem;
    padding: 0 0.25rem;
    font-size: 0.9rem;
  }

  .tools :global([role='radiogroup']),
  .row {
    flex-wrap: wrap;
  }

  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .digits {
    display: grid;
    grid-template-columns: repeat(var(--columns), 1fr);
    gap: 0.2rem;
  }

  .digits button {
    min-width: 0;
    padding: 0;
  }

  @container (height >= 18rem) {
    .tools {
      gap: 0.5rem;
      padding: 0.55rem;
      border: 1px solid var(--rule);
      border-radius: var(--radius);
      background: var(--card);
    }
  }

  @container (height < 14rem) {
    .tools {
      gap: 0.25rem;
    }

    .tools button,
    .tools :global(label) {
      min-height: 1.65rem;
    }
  }
</style>
