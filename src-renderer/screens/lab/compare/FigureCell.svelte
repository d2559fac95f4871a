<script lang="ts">
  import type { Measure, Summary } from '../../../../src-shared/lab/compare.ts';
  import { figureOf } from '../../../../src-shared/lab/figure.ts';
  import { meanText, measured } from '../figures.ts';

  const { summary, measure }: { summary: Summary; measure: Measure } = $props();

  const figure = $derived(figureOf(summary, measure));
  /** A time that was taken once has no deviation, which is not a deviation of 0. */
  const sd = $derived(measure === 'ms' && figure?.sd === 0 ? undefined : figure?.sd);
</script>

<td class="number">
  {figure ? meanText(figure) : '–'}
  {#if sd !== undefined}<span class="soft">±&nbsp;{measured(sd)}</span>{/if}
</td>
