<script lang="ts">
  import { onDestroy } from 'svelte';
  import { t } from '../../../../src-shared/text/index.ts';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import { toast } from '../../../ui/toasts.svelte.ts';
  import CompareForm from './CompareForm.svelte';
  import CompareResults from './CompareResults.svelte';
  import { experiment } from './experiment.svelte.ts';

  const { results, activity, failure } = $derived(experiment);

  onDestroy(() => experiment.activity && toast(t('compare.goesOn')));
</script>

<div class="compare">
  <CompareForm />
  <!-- It scrolls, and its tables hold nothing that takes the keyboard. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section class="card" aria-label={t('compare.results')} tabindex="0">
    {#if activity === 'generating'}
      <EmptyState title={t('compare.generating')} busy />
    {:else if failure}
      <EmptyState title={t('compare.stopped')} message={failure}>
        {#if results}
          <button onclick={() => (experiment.failure = undefined)}>{t('compare.showLast')}</button>
        {/if}
      </EmptyState>
    {:else if !results}
      <EmptyState title={t('compare.emptyTitle')} message={t('compare.empty')} />
    {:else if results.entries.length === 0}
      {const [first, ...others] = $derived(results.refused)}
      <EmptyState
        title={t('lab.repeatTitle')}
        message={t('compare.allRepeat', { first: first.name, others: others.length })}
      />
    {:else}
      <CompareResults {results} isRunning={activity === 'running'} />
    {/if}
  </section>
</div>

<style>
  .compare {
    display: grid;
    grid-template: minmax(0, 1fr) / 16.5rem minmax(0, 1fr);
    gap: min(var(--margin), 1.6rem);
    max-width: 90rem;
    height: 100%;
    margin: 0 auto;
    padding: var(--margin);
  }

  section {
    overflow-y: auto;
    scrollbar-width: thin;
  }
</style>
