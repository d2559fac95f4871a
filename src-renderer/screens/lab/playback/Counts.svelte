<script lang="ts">
  import type { Frame } from '../../../../src-shared/lab/frame.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { grouped, measured } from '../figures.ts';

  /** A narrow space gets a list rather than a row. */
  const { frame, listed = false }: { frame: Frame | undefined; listed?: boolean } = $props();

  const { nodes = 0, backtracks = 0, metric = 0, move } = $derived<Partial<Frame>>(frame ?? {});
  const temperature = $derived(move && 'temperature' in move ? move.temperature : undefined);
  const isAnnealing = $derived(temperature !== undefined);

  const counts = $derived.by(() => {
    const names = isAnnealing
      ? (['swaps', 'undone', 'repeats'] as const)
      : (['nodes', 'backtracks', 'depth'] as const);
    const all = [nodes, backtracks, metric].map((count, at) => [
      t(`lab.count.${names[at]}`),
      grouped(count),
    ]);
    return listed || temperature === undefined
      ? all
      : [...all, [t('lab.count.temperature'), measured(temperature)]];
  });
</script>

<dl
  class={['figures', { listed }]}
  title={t(isAnnealing ? 'lab.whatAnnealingCounts' : 'lab.whatIsCounted')}
>
  {#each counts as [name, count] (name)}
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
    font-size: min(0.92rem, var(--lane) * 0.08);
  }

  @media (height < 560px) {
    dl:not(.listed) div {
      display: flex;
      flex: 1 1 auto;
      flex-wrap: wrap;
      align-items: baseline;
      column-gap: 0.35rem;
    }

    dd {
      font-size: 0.95rem;
    }
  }

  /* The boards need the height. */
  @media (height < 640px) {
    .listed div:nth-child(3) {
      display: none;
    }
  }
</style>
