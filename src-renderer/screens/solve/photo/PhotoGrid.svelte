<!-- @component The straightened photo, with the selected and the doubtful cells outlined. -->
<script lang="ts">
  import { cellAt, columnOf, rowOf } from '../../../../src-shared/classic/cells.ts';
  import type { Cell } from '../../../../src-shared/puzzle/cells.ts';
  import type { Picture } from '../../../../src-shared/scan/picture.ts';
  import { PREVIEW_MARGIN } from '../../../../src-shared/scan/scan.ts';
  import { keepFocus } from '../../../ui/focus.ts';
  import PictureView from './PictureView.svelte';

  interface Props {
    picture: Picture;
    selected: Cell;
    doubtful: readonly Cell[];
    onpick: (cell: Cell) => void;
  }

  const { picture, selected, doubtful, onpick }: Props = $props();

  const SPAN = 9 + 2 * PREVIEW_MARGIN;
  const square = (cell: Cell): string =>
    `M${columnOf(cell) + 0.04} ${rowOf(cell) + 0.04}h.92v.92h-.92z`;

  function pick({
    clientX,
    clientY,
    currentTarget,
  }: PointerEvent & { currentTarget: Element }): void {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const line = (offset: number): number =>
      Math.max(0, Math.min(8, Math.floor((offset / width) * SPAN - PREVIEW_MARGIN)));
    onpick(cellAt(line(clientY - top), line(clientX - left)));
  }
</script>

<!-- Pointing here is a short cut: the board beside it does the same by keyboard. -->
<div role="presentation" onpointerdown={pick} onmousedown={keepFocus}>
  <PictureView {picture} label="The photo, straightened" />
  <svg viewBox="{-PREVIEW_MARGIN} {-PREVIEW_MARGIN} {SPAN} {SPAN}" aria-hidden="true">
    <path class="doubtful" d={doubtful.map(square).join('')} />
    <path class="halo" d={square(selected)} />
    <path class="selected" d={square(selected)} />
  </svg>
</div>

<style>
  div {
    position: relative;
    border-radius: 0.3rem;
    box-shadow: 0 0 0 1px var(--rule);
  }

  svg {
    position: absolute;
    inset: 0;
    fill: none;
  }

  /* These lie on the photo, so they keep their colours in either theme. */
  .doubtful {
    stroke: #d98a00;
    stroke-width: 0.06;
    stroke-dasharray: 0.14 0.09;
  }

  .halo {
    stroke: #ffffff;
    stroke-width: 0.11;
  }

  .selected {
    stroke: #1f56c4;
    stroke-width: 0.06;
  }
</style>
