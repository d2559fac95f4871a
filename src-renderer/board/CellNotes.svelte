<script lang="ts">
  import { countOf, digitsOf, type Mask } from '../../src-shared/puzzle/candidates.ts';
  import type { Digit } from '../../src-shared/puzzle/cells.ts';
  import { notePlace } from './geometry.ts';

  interface Props {
    /** Corner notes, or candidates. */
    placed: Mask;
    centre: Mask;
    highlightDigit: Digit;
  }

  const { placed, centre, highlightDigit }: Props = $props();

  /** Each note has its own place, unless centre notes need the middle row. */
  function placeOf(digit: Digit, index: number): { x: number; y: number } {
    if (!centre) return notePlace(digit);
    const perRow = Math.max(2, Math.ceil(countOf(placed) / 2));
    const [first, last] = [notePlace(1), notePlace(9)];
    const across = (index % perRow) / (perRow - 1);
    return { x: first.x + across * (last.x - first.x), y: index < perRow ? first.y : last.y };
  }
</script>

{#each digitsOf(placed) as digit, index (digit)}
  {const { x, y } = $derived(placeOf(digit, index))}
  <span
    class={['note placed', { like: digit === highlightDigit }]}
    style:left="{x}%"
    style:top="{y}%"
  >
    {digit}
  </span>
{/each}
{#if centre}
  <span class="centre" style:--count={countOf(centre)}>
    {#each digitsOf(centre) as digit (digit)}
      <span class={['note', { like: digit === highlightDigit }]}>{digit}</span>
    {/each}
  </span>
{/if}

<style>
  .placed {
    position: absolute;
    color: var(--soft-ink);
    font-size: calc(var(--cell) * (0.11 + 0.12 * var(--text-scale)));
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
