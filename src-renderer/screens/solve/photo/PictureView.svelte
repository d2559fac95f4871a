<!-- @component A picture, or one cell of a straightened grid. It fills its parent's width. -->
<script lang="ts">
  import { columnOf, rowOf } from '../../../../src-shared/classic/cells.ts';
  import type { Cell } from '../../../../src-shared/puzzle/cells.ts';
  import type { Picture } from '../../../../src-shared/scan/picture.ts';
  import { PREVIEW_MARGIN } from '../../../../src-shared/scan/scan.ts';

  interface Props {
    picture: Picture;
    cell?: Cell;
    /** Without one it is decoration. */
    label?: string;
  }

  const { picture, cell, label }: Props = $props();

  function paint(canvas: HTMLCanvasElement): void {
    const { width, height, data } = picture;
    const step = width / (9 + 2 * PREVIEW_MARGIN);
    const crop = step * (1 + 2 * PREVIEW_MARGIN);
    [canvas.width, canvas.height] = cell === undefined ? [width, height] : [crop, crop];
    const pixels = new ImageData(data as Uint8ClampedArray<ArrayBuffer>, width, height);
    canvas
      .getContext('2d')
      ?.putImageData(pixels, -step * columnOf(cell ?? 0), -step * rowOf(cell ?? 0));
  }
</script>

<span role={label ? 'img' : undefined} aria-label={label}><canvas {@attach paint}></canvas></span>

<style>
  span,
  canvas {
    display: block;
    width: 100%;
    border-radius: inherit;
  }
</style>
