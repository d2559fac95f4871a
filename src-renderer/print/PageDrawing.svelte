<!-- @component One page of the layout, as it will be on paper. -->
<script lang="ts">
  import type { Drawing } from '../../src-shared/print/drawing.ts';
  import { attributesOf } from '../../src-shared/print/svg.ts';

  interface Props {
    drawing: Drawing;
    label: string;
  }

  const { drawing, label }: Props = $props();
</script>

<svg viewBox="0 0 {drawing.width} {drawing.height}" role="img" aria-label={label}>
  <rect width={drawing.width} height={drawing.height} fill="#ffffff" />
  {#each drawing.shapes as shape, index (index)}
    {#if shape.kind === 'path'}
      <path {...attributesOf(shape)} />
    {:else}
      <text
        x={shape.x}
        y={shape.y}
        fill={shape.colour}
        font-size={shape.size}
        font-weight={shape.weight}
        text-anchor={shape.anchor}
      >
        {shape.text}
      </text>
    {/if}
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    stroke-linecap: square;
    text-rendering: geometricPrecision;
    forced-color-adjust: none;
  }

  /* A Hebrew or Arabic line runs from the right, as it does in a PDF. */
  text {
    unicode-bidi: plaintext;
  }
</style>
