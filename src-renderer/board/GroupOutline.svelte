<!-- @component The outline of a group of cells, on the board or in a key. Each tone has its own line. -->
<script lang="ts">
  import type { Tone } from '../../src-shared/puzzle/marks.ts';
  import { TONE_COLOURS } from './tone-colour.ts';

  const { path, tone }: { path: string; tone: Tone } = $props();
</script>

<path class={tone} style:color={TONE_COLOURS[tone]} d={path} />

<style>
  path {
    fill: currentcolor;
    fill-opacity: 0.13;
    fill-rule: evenodd;
    stroke: currentcolor;
    stroke-width: 3;
  }

  .focus {
    fill: none;
    stroke-width: 7;
  }

  .extra {
    stroke-width: 5;
    stroke-dasharray: 0 9;
    stroke-linecap: round;
  }

  .off {
    stroke-dasharray: 14 7;
  }
</style>
