<script lang="ts">
  import { noteColourIn } from '../../src-shared/puzzle/board-state.ts';
  import { countOf, digitsOf, type Mask } from '../../src-shared/puzzle/candidates.ts';
  import { symbolOf, type Digit } from '../../src-shared/puzzle/cells.ts';
  import type { Point } from '../../src-shared/puzzle/geometry.ts';
  import type { Layout } from '../../src-shared/puzzle/layout.ts';
  import { colourLetter } from './cell-view.ts';
  import { notePlace, outerNotePlaces } from './geometry.ts';

  interface Props {
    layout: Layout;
    /** Corner notes, or candidates. */
    placed: Mask;
    centre: Mask;
    /** Drawn faintly, so that a click can bring them back. */
    struck: Mask;
    colours: string;
    highlightDigit: Digit;
    clickable: boolean;
    /** A few notes may leave their own places, to be drawn larger. */
    mayPack: boolean;
  }

  const { layout, placed, centre, struck, colours, highlightDigit, clickable, mayPack }: Props =
    $props();

  /** Up to this many notes fit in two rows of larger type. */
  const MOST_PACKED = 6;

  const isDense = $derived(layout.size > 9);
  const canPack = $derived(mayPack && !centre && countOf(placed) <= MOST_PACKED);

  /** Each note has its own place, unless centre notes need the middle row. */
  function placeOf(digit: Digit, index: number): Point {
    if (!centre) return notePlace(layout, digit);
    const perRow = Math.max(2, Math.ceil(countOf(placed) / 2));
    const { left, right, top, bottom } = outerNotePlaces(layout);
    const across = (index % perRow) / (perRow - 1);
    return { x: left + across * (right - left), y: index < perRow ? top : bottom };
  }
</script>

{#snippet note(digit: Digit, place?: Point, struck?: boolean)}
  {const colour = $derived(struck ? 0 : noteColourIn(colours, digit))}
  <span
    class={['note', { placed: place, like: digit === highlightDigit, struck, clickable }]}
    data-note={digit}
    data-colour={colour ? colourLetter(colour) : undefined}
    style:--colour={colour ? `var(--colour-${colour})` : undefined}
    style:left={place && `${place.x}%`}
    style:top={place && `${place.y}%`}
  >
    {symbolOf(digit)}
  </span>
{/snippet}

{#if placed || struck}
  <span class={['corner', { dense: isDense, packable: canPack }]}>
    {#each digitsOf(placed) as digit, index (digit)}
      {@render note(digit, placeOf(digit, index))}
    {/each}
    {#each digitsOf(struck) as digit (digit)}
      {@render note(digit, notePlace(layout, digit), true)}
    {/each}
  </span>
{/if}
{#if centre}
  <span class="centre" style:--count={countOf(centre)}>
    {#each digitsOf(centre) as digit (digit)}{@render note(digit)}{/each}
  </span>
{/if}

<style>
  .note {
    position: relative;
    border-radius: 0.3em;
    font-weight: 450;
  }

  /* The notes inherit their sizes, since a board can hold a thousand and `var()` is slow. */
  .corner {
    display: contents;
    color: var(--soft-ink);
    font-size: calc(var(--cell) * var(--note-scale) * (0.11 + 0.12 * var(--text-scale)));
    line-height: calc(var(--cell) * var(--note-scale) * 0.28);
    text-align: center;
  }

  .dense {
    font-size: calc(var(--cell) * var(--note-scale) * 0.3);
  }

  .placed {
    position: absolute;
    width: 1lh;
    margin: -0.5lh;
  }

  /* Sixteen places leave notes too small to read. */
  @container (width < 700px) {
    .packable {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      width: 92%;
      margin-top: calc(var(--cell) * var(--note-drop) * 2);
      font-size: calc(var(--cell) * (0.36 - var(--note-drop)));
      line-height: 1;
    }

    .packable .placed {
      position: static;
      width: 33%;
      margin: 0;
    }
  }

  /* Past nine, they take a second line rather than shrink further. */
  .centre {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    font-size: calc(
      var(--cell) * (1 - 1.5 * var(--note-drop)) *
        clamp(0.15, 1.35 / var(--count), 0.2 + 0.08 * var(--text-scale))
    );
    position: relative;
    top: calc(var(--cell) * var(--note-drop));
  }

  .like {
    color: var(--pen);
    font-weight: 800;
  }

  .struck {
    opacity: 0.4;
    text-decoration: line-through;
  }

  /* The cell colours are too pale to see on something this small. */
  [data-colour] {
    background: light-dark(
      oklch(from var(--colour) calc(l - 0.07) calc(c * 2.4) h),
      oklch(from var(--colour) calc(l + 0.08) calc(c * 2) h)
    );
    color: var(--ink);
  }

  .placed[data-colour]::after {
    position: absolute;
    right: -0.1em;
    bottom: 0;
    font-size: 0.42em;
    font-weight: 700;
    line-height: 1;
    content: attr(data-colour);
  }

  /* On a small board the letter would only blot the digit. */
  @container (width < 520px) {
    .placed[data-colour]::after {
      content: none;
    }
  }

  .clickable:hover {
    box-shadow: 0 0 0 1px var(--pen);
    cursor: pointer;
  }
</style>
