<script lang="ts">
  import { countOf, digitsOf, type Mask } from '../../src-shared/puzzle/candidates.ts';
  import { symbolOf, type Digit } from '../../src-shared/puzzle/cells.ts';
  import { digitGridOf, type Point } from '../../src-shared/puzzle/geometry.ts';
  import type { Layout } from '../../src-shared/puzzle/layout.ts';
  import { notePlace } from './geometry.ts';

  interface Props {
    layout: Layout;
    /** Corner notes, or candidates. */
    placed: Mask;
    centre: Mask;
    highlightDigit: Digit;
  }

  const { layout, placed, centre, highlightDigit }: Props = $props();

  /** How far down the cell the rows above and below centre notes are, in percent. */
  const [UPPER_ROW, LOWER_ROW] = [21, 79];

  /** Each note has its own place, unless centre notes need the middle row. */
  function placeOf(digit: Digit, index: number): Point {
    if (!centre) return notePlace(layout, digit);
    const perRow = Math.max(2, Math.ceil(countOf(placed) / 2));
    const [first, last] = [notePlace(layout, 1), notePlace(layout, digitGridOf(layout).width)];
    const across = (index % perRow) / (perRow - 1);
    return { x: first.x + across * (last.x - first.x), y: index < perRow ? UPPER_ROW : LOWER_ROW };
  }
</script>

{#each digitsOf(placed) as digit, index (digit)}
  {const { x, y } = $derived(placeOf(digit, index))}
  <span
    class={['note placed', { like: digit === highlightDigit }]}
    style:left="{x}%"
    style:top="{y}%"
  >
    {symbolOf(digit)}
  </span>
{/each}
{#if centre}
  <span class="centre" style:--count={countOf(centre)}>
    {#each digitsOf(centre) as digit (digit)}
      <span class={['note', { like: digit === highlightDigit }]}>{symbolOf(digit)}</span>
    {/each}
  </span>
{/if}

<style>
  .placed {
    position: absolute;
    color: var(--soft-ink);
    font-size: calc(var(--cell) * var(--note-scale) * (0.11 + 0.12 * var(--text-scale)));
    translate: -50% -50%;
  }

  .centre {
    display: flex;
    font-size: calc(var(--cell) * min(0.28, 1.35 / var(--count)));
  }

  .note {
    font-weight: 450;
  }

  .like {
    color: var(--pen);
    font-weight: 800;
  }
</style>
