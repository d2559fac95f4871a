<script lang="ts">
  import type { Frame } from '../../../src-shared/lab/frame.ts';
  import { grouped } from './figures.ts';

  /** A narrow space gets a list rather than a row. */
  const { frame, listed = false }: { frame: Frame | undefined; listed?: boolean } = $props();

  const counts = $derived.by(() => {
    const [nodes, backtracks, metric] = [frame?.nodes, frame?.backtracks, frame?.metric].map(
      (count) => grouped(count ?? 0),
    );
    const temperature = frame && 'temperature' in frame.move ? frame.move.temperature : undefined;
    if (temperature === undefined) return { Nodes: nodes, Backtracks: backtracks, Depth: metric };
    const swaps = { Swaps: nodes, Undone: backtracks, Repeats: metric };
    return listed ? swaps : { ...swaps, Temperature: temperature.toFixed(3) };
  });
</script>

<dl class={['figures', { listed }]}>
  {#each Object.entries(counts) as [name, count] (name)}
    <div>
      <dt class="soft">{name}</dt>
      <dd>{count}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex: none;
    gap: 0.5rem;
    line-height: 1.25;
  }

  div {
    flex: 1 1 0;
  }

  /* The depth and the repeats have two figures at most. */
  div:nth-child(3) {
    flex-grow: 0.55;
  }

  dt {
    font-size: 0.8rem;
  }

  dd {
    font-size: 1.15rem;
    font-weight: 500;
  }

  .listed {
    flex-direction: column;
    gap: 0.1rem;
  }

  .listed div {
    display: flex;
    flex: none;
    justify-content: space-between;
  }

  .listed :is(dt, dd) {
    font-size: 0.92rem;
  }
</style>
