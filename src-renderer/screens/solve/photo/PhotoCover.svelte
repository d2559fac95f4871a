<!-- @component The user's photo, laid exactly over the board's cells, and marked as a teacher would. -->
<script lang="ts">
  import type { Photo } from '../../../../src-shared/ipc/paper.ts';
  import { cageAt } from '../../../../src-shared/puzzle/cages.ts';
  import { symbolOf, type Cell } from '../../../../src-shared/puzzle/cells.ts';
  import { outlinesOf } from '../../../../src-shared/puzzle/geometry.ts';
  import { digitAt } from '../../../../src-shared/puzzle/grid.ts';
  import { PREVIEW_MARGIN } from '../../../../src-shared/scan/scan.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { cornersPath } from '../../../board/geometry.ts';
  import type { Draft } from '../draft.ts';
  import { showing } from './pictures.ts';

  interface Props {
    draft: Draft;
    photo: Photo;
    circled: readonly Cell[];
    selected: Cell | undefined;
  }

  const { draft, photo, circled, selected }: Props = $props();
  const { rules, layout, board, doubts, printDoubts } = $derived(draft);

  /** Digits that the photo does not show: corrections, hints and later answers. */
  const added = $derived(
    layout.cells.filter(
      (cell) => board[cell].digit > 0 && board[cell].digit !== digitAt(photo.reading, cell),
    ),
  );
  const [asked] = $derived(printDoubts);
  const member = $derived(selected ?? (asked?.kind === 'sum' ? asked.cell : undefined));
  /** The cage or the jigsaw region that the cell in question was read as a part of. */
  const group = $derived(
    member === undefined
      ? []
      : (cageAt(rules, member)?.cells ??
          layout.cells.filter(
            (cell) => rules.regions && rules.regions[cell] === rules.regions[member],
          )),
  );
  const middleOf = (cell: Cell): string =>
    `translate(${layout.columnOf(cell) + 0.5} ${layout.rowOf(cell) + 0.5})`;
</script>

{#snippet ring(cell: Cell, kind: 'mistake' | 'doubt')}
  <g transform={middleOf(cell)}><circle class="halo" r="0.43" /><circle class={kind} r="0.43" /></g>
{/snippet}

<div class="overlay" style:--margin={PREVIEW_MARGIN}>
  <img
    alt={circled.length > 0 ? t('scan.photoCircled', { count: circled.length }) : t('scan.photo')}
    {@attach showing(photo)}
  />
  <svg class="overlay" viewBox="0 0 {layout.size} {layout.size}" aria-hidden="true">
    {#if selected !== undefined}
      <rect class="selected" transform={middleOf(selected)} x="-.5" y="-.5" width="1" height="1" />
    {/if}
    <path class="group" d={cornersPath(outlinesOf(layout, group, 0.02), true)} />
    {#each printDoubts as { kind, crop: { left, top, width, height } }, index (index)}
      {#if kind === 'wall' || kind === 'sum'}
        <rect class="halo" x={left} y={top} {width} {height} rx="0.1" />
        <rect
          class={['doubt', { asked: index === 0 }]}
          x={left}
          y={top}
          {width}
          {height}
          rx="0.1"
        />
      {/if}
    {/each}
    {#each doubts as { cell } (cell)}{@render ring(cell, 'doubt')}{/each}
    {#each circled as cell (cell)}{@render ring(cell, 'mistake')}{/each}
    {#each added as cell (cell)}
      <g transform="{middleOf(cell)} translate(.28 .28) scale(.01)">
        <circle class="tag" r="19" /><text y="10">{symbolOf(board[cell].digit)}</text>
      </g>
    {/each}
  </svg>
</div>

<style>
  svg {
    fill: none;
  }

  img {
    position: absolute;
    inset: calc(var(--cell) * var(--margin) * -1);
    width: calc(100% + var(--cell) * var(--margin) * 2);
    height: calc(100% + var(--cell) * var(--margin) * 2);
    clip-path: inset(calc(var(--cell) * var(--margin) / 2) round 0.3rem);
  }

  /* These lie on the photo, so they keep their colours in either theme. */
  .halo {
    stroke: #ffffffb0;
    stroke-width: 0.1;
  }

  .mistake {
    stroke: #c0261d;
    stroke-width: 0.055;
  }

  .doubt {
    stroke: #a56a00;
    stroke-width: 0.05;
    stroke-dasharray: 0.1 0.069;
  }

  .asked {
    stroke-dasharray: none;
  }

  .group {
    fill: #1f56c414;
    stroke: #1f56c4;
    stroke-width: 0.02;
  }

  .selected {
    fill: #1f56c418;
    stroke: #1f56c4;
    stroke-width: 0.04;
  }

  .tag {
    fill: #1f56c4;
  }

  text {
    fill: #ffffff;
    font-size: 28px;
    font-weight: 600;
    text-anchor: middle;
  }
</style>
