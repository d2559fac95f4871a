<!-- @component The modes, the digits, and Undo, Redo and Erase. -->
<script lang="ts">
  import { MODES, type Mode } from '../../../src-shared/editing/edits.ts';
  import type { Digit } from '../../../src-shared/puzzle/cells.ts';
  import { capitalised } from '../../../src-shared/text/wording.ts';
  import { colourLetter } from '../../board/cell-view.ts';
  import DigitPad from '../../board/DigitPad.svelte';
  import { holdsCommand } from '../../board/keys.ts';
  import { settings } from '../../services/settings.svelte.ts';
  import { keepFocus } from '../../ui/focus.ts';
  import Segmented from '../../ui/Segmented.svelte';
  import { remainingDigits } from './cells.ts';
  import type { PlayerInput } from './player-input.svelte.ts';
  import type { GameClient } from './game-client.svelte.ts';
  import { MODE_KEYS } from './shortcuts.ts';

  const { game, input, compact }: { game: GameClient; input: PlayerInput; compact: boolean } =
    $props();

  const options = MODES.map((mode) => ({
    value: mode,
    label: capitalised(mode),
    title: `${capitalised(mode)} (${MODE_KEYS[mode].toUpperCase()})`,
  }));

  const counts = $derived(
    settings.current.showRemaining && !game.paused && input.mode !== 'colour',
  );
  const heldDigit = $derived(typeof input.held === 'number' ? input.held : 0);

  function chordOf(click: MouseEvent): Mode | undefined {
    if (holdsCommand(click)) return click.shiftKey ? 'colour' : 'centre';
    return click.shiftKey ? 'corner' : undefined;
  }
</script>

{#snippet face(digit: Digit)}
  {#if input.mode === 'colour'}
    <span class="swatch" style:background="var(--colour-{digit})">{colourLetter(digit)}</span>
  {:else}
    <span class={input.mode}>{digit}</span>
  {/if}
{/snippet}

<Segmented
  label="What the digits write"
  {options}
  value={input.mode}
  onchange={(mode) => (input.mode = mode)}
  keepsFocus
/>
<DigitPad
  layout={game.layout}
  {face}
  {compact}
  remaining={counts ? remainingDigits(game.layout, game.board) : undefined}
  held={input.digitFirst ? heldDigit : undefined}
  disabled={game.paused}
  nameOf={(digit) => (input.mode === 'colour' ? `Colour ${colourLetter(digit)}` : String(digit))}
  ondigit={(digit, click) => input.press(digit, 'pad', chordOf(click))}
/>
<div class="row">
  <button
    disabled={game.paused || !game.view.canUndo}
    onmousedown={keepFocus}
    onclick={() => game.act({ type: 'undo' })}
  >
    Undo
  </button>
  <button
    disabled={game.paused || !game.view.canRedo}
    onmousedown={keepFocus}
    onclick={() => game.act({ type: 'redo' })}
  >
    Redo
  </button>
  <button
    disabled={game.paused}
    aria-pressed={input.digitFirst ? input.held === 'eraser' : undefined}
    onmousedown={keepFocus}
    onclick={() => input.erase('pad')}
  >
    Erase
  </button>
</div>

<style>
  /* Each key shows its digit as it will look in a cell. */
  .corner,
  .centre {
    color: var(--ink);
    font-size: 1.15rem;
  }

  .corner {
    position: absolute;
    bottom: 0.15rem;
    left: 0.55rem;
  }

  .swatch {
    position: absolute;
    inset: 0.25rem;
    display: grid;
    place-items: center;
    border-radius: calc(var(--radius) - 0.2rem);
    color: var(--ink);
    font-size: 1rem;
  }
</style>
