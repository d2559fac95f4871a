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

<div class="cluster">
  <p class="soft small figures" aria-live="polite">
    {last > 0 ? t('history.range', range) : t('history.count', { total })}
  </p>
  {#if last > 0}
    <button class="quiet compact" disabled={page === 0} onclick={() => onturn(0)}>
      {t('history.newest')}
    </button>
    <button class="compact" disabled={page === 0} onclick={() => onturn(page - 1)}>
      {t('history.newer')}
    </button>
    <button class="compact" disabled={page === last} onclick={() => onturn(page + 1)}>
      {t('history.older')}
    </button>
    <button class="quiet compact" disabled={page === last} onclick={() => onturn(last)}>
      {t('history.oldest')}
    </button>
  {/if}
</div>

<style>
  p {
    margin-right: auto;
  }
</style>
