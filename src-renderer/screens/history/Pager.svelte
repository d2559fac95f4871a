<script lang="ts">
  import { GAMES_A_PAGE } from '../../../src-shared/history/summary.ts';
  import { t } from '../../../src-shared/text/index.ts';

  interface Props {
    page: number;
    total: number;
    onturn: (page: number) => void;
  }

  const { page, total, onturn }: Props = $props();

  const last = $derived(Math.ceil(total / GAMES_A_PAGE) - 1);
  const range = $derived({
    first: page * GAMES_A_PAGE + 1,
    last: Math.min(total, (page + 1) * GAMES_A_PAGE),
    total,
  });
</script>

<!-- A disabled button would drop the keyboard on reaching the last page. -->
{#snippet turn(label: string, to: number, quiet = false)}
  <button
    class={['compact', { quiet }]}
    aria-disabled={to === page}
    onclick={() => to !== page && onturn(to)}
  >
    {label}
  </button>
{/snippet}

<div class="cluster">
  <p class="soft small figures" aria-live="polite">
    {last > 0 ? t('history.range', range) : t('history.count', { total })}
  </p>
  {#if last > 0}
    {@render turn(t('history.newest'), 0, true)}
    {@render turn(t('history.newer'), Math.max(page - 1, 0))}
    {@render turn(t('history.older'), Math.min(page + 1, last))}
    {@render turn(t('history.oldest'), last, true)}
  {/if}
</div>

<style>
  p {
    margin-right: auto;
  }
</style>
