<!-- @component The sum and the walls that were read round one cell of the photo, to correct. -->
<script lang="ts">
  import WallBelow from '@lucide/svelte/icons/arrow-down-to-line';
  import WallLeft from '@lucide/svelte/icons/arrow-left-to-line';
  import WallRight from '@lucide/svelte/icons/arrow-right-to-line';
  import WallAbove from '@lucide/svelte/icons/arrow-up-to-line';
  import type { Cell } from '../../../../src-shared/puzzle/cells.ts';
  import { recipeOf } from '../../../../src-shared/puzzle/kinds.ts';
  import { neighboursOf } from '../../../../src-shared/puzzle/neighbours.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { keepFocus } from '../../../ui/focus.ts';
  import { editor } from '../editor.svelte.ts';
  import { hasWall, standsForSum, withWall, type Wall } from './print-corrections.ts';
  import SumField from './SumField.svelte';

  const { cell, onchange }: { cell: Cell; onchange: () => void } = $props();

  const { rules } = $derived(editor.draft);
  const sorts = $derived([
    ...(rules.cages ? ['cage' as const] : []),
    ...(recipeOf(rules).jigsaw ? ['region' as const] : []),
  ]);
  const sides = $derived([
    { side: 'left', Icon: WallLeft, other: cell - 1 },
    { side: 'top', Icon: WallAbove, other: cell - rules.size },
    { side: 'bottom', Icon: WallBelow, other: cell + rules.size },
    { side: 'right', Icon: WallRight, other: cell + 1 },
  ]);

  function toggle(wall: Wall): void {
    editor.draft = withWall(editor.draft, wall, !hasWall(rules, wall));
    if (wall.of === 'cage') onchange();
  }
</script>

{#each sorts as of (of)}
  <div>
    {#if of === 'cage'}<SumField {cell} takesNumbers={standsForSum(editor.draft, cell)} />{/if}
    <div class="walls">
      <span>{t(`scan.walls.${of}`)}</span>
      {#each sides as { side, Icon, other } (side)}
        {const isEdge = $derived(!neighboursOf(rules.size, cell).includes(other))}
        {const wall = $derived<Wall>({ of, cells: [Math.min(cell, other), Math.max(cell, other)] })}
        {const label = $derived(t(`scan.wall.${of}`, { side }))}
        <button
          class="compact"
          aria-label={label}
          title={label}
          aria-pressed={isEdge || hasWall(rules, wall)}
          disabled={isEdge}
          onmousedown={keepFocus}
          onclick={() => toggle(wall)}
        >
          <Icon />
        </button>
      {/each}
    </div>
  </div>
{/each}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem;
  }

  .walls {
    flex: 1 0 auto;
    flex-wrap: nowrap;
  }

  span {
    flex: 1;
    font-size: 0.85rem;
    text-align: end;
  }

  button {
    flex: none;
    width: 1.75rem;
    padding: 0;
  }
</style>
