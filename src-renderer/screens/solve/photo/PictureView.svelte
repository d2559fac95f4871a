<!-- @component A picture, as wide as its parent. -->
<script lang="ts">
  import type { Picture } from '../../../../src-shared/scan/picture.ts';
  import { paint } from './pictures.ts';

  interface Props {
    picture: Picture;
    /** Without one it is decoration. */
    label?: string;
  }

  const { picture, label }: Props = $props();
</script>

<span role={label ? 'img' : undefined} aria-label={label}>
  <canvas {@attach (canvas) => paint(canvas, picture)}></canvas>
</span>

<style>
  span,
  canvas {
    display: block;
    width: 100%;
    border-radius: inherit;
  }
</style>
