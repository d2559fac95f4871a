<!-- @component The pad, whose keys show what they will write: digits, notes or colours. -->
<script lang="ts">
  import type { Mode } from '../../../src-shared/editing/edits.ts';
  import { COLOUR_COUNT } from '../../../src-shared/puzzle/board-state.ts';
  import { symbolOf, type Digit } from '../../../src-shared/puzzle/cells.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { colourLetter } from '../../board/cell-view.ts';
  import DigitPad from '../../board/DigitPad.svelte';
  import { holdsCommand } from '../../board/keys.ts';
  import { settings } from '../../services/settings.svelte.ts';
  import { remainingDigits } from './cells.ts';
  import type { GameClient } from './game-client.svelte.ts';
  import type { PlayerInput } from './player-input.ts';

  const { game, input, compact }: { game: GameClient; input: PlayerInput; compact: boolean } =
    $props();

  const COLOURS = Array.from({ length: COLOUR_COUNT }, (_, index) => index + 1);

  const { mode, isColouring, noteColour } = $derived(input.choices);
  const counts = $derived(settings.current.showRemaining && !game.paused && !isColouring);
  const held = $derived.by(() => {
    if (mode === 'note-colour') return noteColour;
    if (!input.digitFirst) return undefined;
    return typeof input.held === 'number' ? input.held : 0;
  });

  const nameOf = (digit: Digit): string =>
    isColouring ? t('play.colourKey', { letter: colourLetter(digit) }) : symbolOf(digit);

  function chordOf(click: MouseEvent): Mode | undefined {
    if (holdsCommand(click)) return click.shiftKey ? 'colour' : 'centre';
    return click.shiftKey ? 'corner' : undefined;
  }
</script>

{#snippet face(digit: Digit)}
  {#if isColouring}
    <span class="swatch" style:background="var(--colour-{digit})">{colourLetter(digit)}</span>
  {:else}
    <span class={{ note: mode !== 'digit' }}>{symbolOf(digit)}</span>
  {/if}
{/snippet}

<DigitPad
  layout={game.layout}
  keys={isColouring ? COLOURS : game.layout.digits}
  {face}
  {compact}
  {held}
  {nameOf}
  remaining={counts ? remainingDigits(game.layout, game.board) : undefined}
  disabled={game.paused}
  ondigit={(digit, click) => input.press(digit, 'pad', chordOf(click))}
/>

<style>
  .note {
    color: var(--ink);
    font-size: 0.72em;
  }

  .swatch {
    position: absolute;
    inset: 1px;
    display: grid;
    place-items: center;
    border-radius: calc(var(--radius) - 2px);
    color: var(--ink);
    font-size: 1.05rem;
  }
</style>
