<script lang="ts">
  import { onDestroy } from 'svelte';
  import { listed } from '../../../src-shared/text/index.ts';
  import EmptyState from '../../ui/EmptyState.svelte';
  import CompareForm from './CompareForm.svelte';
  import CompareResults from './CompareResults.svelte';
  import { experiment } from './experiment.svelte.ts';

  const { results, activity, failure } = $derived(experiment);

  onDestroy(() => void experiment.cancel());
</script>

<div class="compare">
  <CompareForm />
  <section class="card" aria-label="Results">
    {#if activity === 'generating'}
      <EmptyState title="Making the puzzles…" busy />
    {:else if failure}
      <EmptyState title="The comparison stopped" message={failure}>
        {#if results}
          <button onclick={() => (experiment.failure = undefined)}>Show the last results</button>
        {/if}
      </EmptyState>
    {:else if !results}
      <EmptyState
        title="Which algorithm does the least work?"
        message="Choose some algorithms and some puzzles. Each algorithm runs on each puzzle several times, and you get the mean and standard deviation of its nodes, backtracks and time."
      />
    {:else if results.entries.length === 0}
      <EmptyState
        title="A clue repeats"
        message="No search was started, because clues repeat a digit in {listed(
          results.refused.slice(0, 3).map(({ name }) => name),
        )}{results.refused.length > 3 ? ' and the rest' : ''}."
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
