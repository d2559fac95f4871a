<script lang="ts">
  import { t } from '../../../../src-shared/text/index.ts';
  import { call } from '../../../services/api.ts';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import { asked } from '../asked.svelte.ts';
  import Review from './Review.svelte';

  const { id, onback }: { id: number; onback: () => void } = $props();

  const game = asked(() => call('history.game', { id }));
</script>

{#if game.problem}
  <EmptyState title={t('review.unavailable')} message={game.problem}>
    <button class="primary" onclick={onback}>{t('review.back')}</button>
  </EmptyState>
{:else if game.value}
  <Review game={game.value} {onback} />
{/if}
