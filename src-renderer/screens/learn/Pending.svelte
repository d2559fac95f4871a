<!-- @component Stands in for the board until a position has been made. -->
<script lang="ts">
  import { t } from '../../../src-shared/text/index.ts';
  import EmptyState from '../../ui/EmptyState.svelte';
  import type { Coming } from './coming.svelte.ts';

  const { coming }: { coming: Pick<Coming<unknown>, 'problem' | 'next'> } = $props();
</script>

{#if coming.problem}
  <EmptyState title={t('learn.noPosition')} message={coming.problem}>
    <button onclick={() => coming.next()}>{t('control.tryAgain')}</button>
  </EmptyState>
{:else}
  <div><EmptyState busy title={t('learn.settingUp')} /></div>
{/if}

<style>
  /* Most positions come at once, and the words would only flash. */
  div {
    height: 100%;
    animation: appear 0.2s 0.3s backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
