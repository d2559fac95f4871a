<script lang="ts">
  import { GAMES_A_PAGE } from '../../../src-shared/history/summary.ts';
  import { numberText } from '../../../src-shared/text/index.ts';
  import { counted } from '../../../src-shared/text/wording.ts';

  interface Props {
    page: number;
    total: number;
    onturn: (page: number) => void;
  }

  const { page, total, onturn }: Props = $props();

  const last = $derived(Math.ceil(total / GAMES_A_PAGE) - 1);
  const range = $derived(
    [page * GAMES_A_PAGE + 1, Math.min(total, (page + 1) * GAMES_A_PAGE)].map(numberText).join('–'),
  );
</script>

<div class="cluster">
  <p class="soft small figures" aria-live="polite">
    {last > 0 ? `${range} of ` : ''}{counted(total, 'game')}
  </p>
  {#if last > 0}
    <button class="quiet compact" disabled={page === 0} onclick={() => onturn(0)}>Newest</button>
    <button class="compact" disabled={page === 0} onclick={() => onturn(page - 1)}>Newer</button>
    <button class="compact" disabled={page === last} onclick={() => onturn(page + 1)}>Older</button>
    <button class="quiet compact" disabled={page === last} onclick={() => onturn(last)}>
      Oldest
    </button>
  {/if}
</div>

<style>
  p {
    margin-right: auto;
  }
</style>
