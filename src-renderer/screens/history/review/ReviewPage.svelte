<script lang="ts">
  import { call } from '../../../services/api.ts';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import { asked } from '../asked.svelte.ts';
  import Review from './Review.svelte';

  const { id, onback }: { id: number; onback: () => void } = $props();

  const game = asked(() => call('history.game', { id }));
</script>

{#if game.problem}
  <EmptyState title="This game cannot be reviewed" message={game.problem}>
    <button class="primary" onclick={onback}>Back to History</button>
  </EmptyState>
{:else if game.value}
  <Review game={game.value} {onback} />
{/if}
