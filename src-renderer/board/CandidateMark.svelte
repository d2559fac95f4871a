<!-- @component One marked candidate, centred on the origin of the SVG that holds it. -->
<script lang="ts">
  import { symbolOf, type Digit } from '../../src-shared/puzzle/cells.ts';
  import type { Tone } from '../../src-shared/puzzle/marks.ts';
  import { TONE_COLOURS } from './tone-colour.ts';

  const { digit, tone }: { digit: Digit; tone: Tone } = $props();
</script>

<g class={tone} style:color={TONE_COLOURS[tone]}>
  {#if tone === 'off'}
    <rect class="badge" x="-12.5" y="-12.5" width="25" height="25" rx="3" />
  {:else if tone === 'extra'}
    <path class="badge" d="M0-17 16 0 0 17-16 0z" />
  {:else}
    <circle class="badge" r="14" />
  {/if}
  {#if tone === 'place'}<circle class="ring" r="17.5" />{/if}
  <!-- The stroke spares the digit's middle, or a 5, a 6 and an 8 would look alike. -->
  {#if tone === 'remove'}<path class="ring" d="M-14 14-6.5 6.5M6.5-6.5 14-14" />{/if}
  <text>{symbolOf(digit)}</text>
</g>

<style>
  .ring {
    fill: none;
    stroke: currentcolor;
    stroke-width: 2;
  }

  .badge {
    fill: currentcolor;
  }

  text {
    fill: var(--on-pen);
    font-size: 21px;
    font-weight: 700;
    dominant-baseline: central;
    text-anchor: middle;
  }

  .remove .badge {
    fill: var(--wrong-fill);
    stroke: currentcolor;
    stroke-width: 1.5;
  }

  .remove text {
    fill: currentcolor;
  }
</style>
