<!-- @component Part of the marks' drawing: cells outlined together, each group with its total. -->
<script lang="ts">
  import type { Layout } from '../../src-shared/puzzle/layout.ts';
  import type { Marks } from '../../src-shared/puzzle/marks.ts';
  import { outlinePath, totalPlaces } from './geometry.ts';
  import GroupOutline from './GroupOutline.svelte';
  import { TONE_COLOURS } from './tone-colour.ts';

  const { layout, marks }: { layout: Layout; marks: Marks } = $props();

  const { groups = [], cells: marked = [] } = $derived(marks);
  const withTotals = $derived(groups.filter(({ total }) => total !== undefined));
  const places = $derived(
    totalPlaces(
      layout,
      withTotals,
      marked.map(({ cell }) => cell),
    ),
  );
</script>

{#each groups as { cells, tone }, index (index)}
  <GroupOutline {tone} path={outlinePath(layout, cells, tone === 'focus' ? 0 : 4)} />
{/each}
{#each withTotals as { tone, total }, index (index)}
  {const { x, y } = $derived(places[index])}
  {const width = $derived(30 + 13 * String(total).length)}
  <g style:color={TONE_COLOURS[tone]} transform="translate({x} {y})">
    <rect x={-width / 2} y="-13" {width} height="26" rx="13" />
    <text>={total}</text>
  </g>
{/each}

<style>
  rect {
    fill: currentcolor;
    stroke: var(--card);
    stroke-width: 2;
  }

  text {
    fill: var(--card);
    font-size: 21px;
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
