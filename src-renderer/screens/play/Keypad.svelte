<!-- @component The modes, the digits, and Undo, Redo and Erase. -->
<script lang="ts">
  import { MODES, type Mode } from '../../../src-shared/editing/edits.ts';
  import type { Digit } from '../../../src-shared/puzzle/cells.ts';
  import { CLASSIC } from '../../../src-shared/puzzle/layout.ts';
  import { capitalised } from '../../../src-shared/wording.ts';
  import { colourLetter } from '../../board/cell-view.ts';
  import DigitPad from '../../board/DigitPad.svelte';
  import { holdsCommand } from '../../board/keys.ts';
  import { settings } from '../../services/settings.svelte.ts';
  import { keepFocus } from '../../ui/focus.ts';
  import Segmented from '../../ui/Segmented.svelte';
  import { remainingDigits } from './cells.ts';
  import type { Pen } from './pen.svelte.ts';
  import type { Session } from './session.svelte.ts';
  import { MODE_KEYS } from './shortcuts.ts';

  const { session, pen, compact }: { session: Session; pen: Pen; compact: boolean } = $props();

  const options = MODES.map((mode) => ({
    value: mode,
    label: capitalised(mode),
    title: `${capitalised(mode)} (${MODE_KEYS[mode].toUpperCase()})`,
  }));

  const counts = $derived(
    settings.current.showRemaining && !session.paused && pen.mode !== 'colour',
  );
  const heldDigit = $derived(typeof pen.held === 'number' ? pen.held : 0);

  function chordOf(click: MouseEvent): Mode | undefined {
    if (holdsCommand(click)) return click.shiftKey ? 'colour' : 'centre';
    return click.shiftKey ? 'corner' : undefined;
  }
</script>

{#snippet face(digit: Digit)}
  {#if pen.mode === 'colour'}
    <span class="swatch" style:background="var(--colour-{digit})">{colourLetter(digit)}</span>
  {:else}
    <span class={pen.mode}>{digit}</span>
  {/if}
{/snippet}

<Segmented
  label="What the digits write"
  {options}
  value={pen.mode}
  onchange={(mode) => (pen.mode = mode)}
  keepsFocus
/>
<DigitPad
  layout={CLASSIC}
  {face}
  {compact}
  remaining={counts ? remainingDigits(session.view) : undefined}
  held={pen.digitFirst ? heldDigit : undefined}
  disabled={session.paused}
  nameOf={(digit) => (pen.mode === 'colour' ? `Colour ${colourLetter(digit)}` : String(digit))}
  ondigit={(digit, click) => pen.press(digit, 'pad', chordOf(click))}
/>
<div class="row">
  <button
    disabled={session.paused || !session.view.canUndo}
    onmousedown={keepFocus}
    onclick={() => session.act({ type: 'undo' })}
  >
    Undo
  </button>
  <button
    disabled={session.paused || !session.view.canRedo}
    onmousedown={keepFocus}
    onclick={() => session.act({ type: 'redo' })}
  >
    Redo
  </button>
  <button
    disabled={session.paused}
    aria-pressed={pen.digitFirst ? pen.held === 'eraser' : undefined}
    onmousedown={keepFocus}
    onclick={() => pen.erase('pad')}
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
