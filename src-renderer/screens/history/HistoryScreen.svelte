<script lang="ts">
  import type { GameFilter } from '../../../src-shared/history/summary.ts';
  import type { Arrivals } from '../../services/navigation.svelte.ts';
  import HistoryPage from './HistoryPage.svelte';

  const { arrival }: { arrival?: Arrivals['history'] } = $props();

  let reviewing = $derived(arrival?.review);
  // Kept here, so that coming back from a review finds the list as it was left.
  let filter = $state.raw<GameFilter>({});
  let page = $state(0);
  let reviewed = $state<number>();
</script>

{#if reviewing === undefined}
  <HistoryPage bind:filter bind:page bind:reviewed onreview={(id) => (reviewing = reviewed = id)} />
{:else}
  {#await import('./review/ReviewPage.svelte') then { default: ReviewPage }}
    <ReviewPage id={reviewing} onback={() => (reviewing = undefined)} />
  {/await}
{/if}
