<!-- @component A part of the photo, with a margin round it. -->
<script lang="ts">
  import type { Photo } from '../../../../src-shared/ipc/paper.ts';
  import { PREVIEW_MARGIN, type Crop } from '../../../../src-shared/scan/scan.ts';
  import { showing } from './pictures.ts';

  interface Props {
    photo: Photo;
    /** Of the grid, in cells. */
    size: number;
    crop: Crop;
    label: string;
    /** For print as small as a sum. */
    large?: boolean;
  }

  const { photo, size, crop, label, large }: Props = $props();
</script>

<div
  class={{ large }}
  style:--margin={PREVIEW_MARGIN}
  style:--size={size}
  style:--left={crop.left}
  style:--top={crop.top}
  style:--width={crop.width}
  style:--height={crop.height}
>
  <img alt={label} {@attach showing(photo)} />
</div>

<style>
  div {
    --longest: 4.25rem;
    --side: calc(var(--longest) / (max(var(--width), var(--height)) + 2 * var(--margin)));

    position: relative;
    flex: none;
    width: calc(var(--side) * (var(--width) + 2 * var(--margin)));
    height: calc(var(--side) * (var(--height) + 2 * var(--margin)));
    overflow: clip;
    border-radius: 0.4rem;
    box-shadow: 0 0 0 1px var(--rule);
  }

  .large {
    --longest: clamp(4.25rem, 14vh, 7rem);
  }

  img {
    position: absolute;
    top: calc(var(--side) * var(--top) * -1);
    left: calc(var(--side) * var(--left) * -1);
    width: calc(var(--side) * (var(--size) + 2 * var(--margin)));
  }
</style>
