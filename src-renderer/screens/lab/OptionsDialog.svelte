<script lang="ts">
  import { DEFAULT_BUDGET } from '../../../src-shared/lab/ids.ts';
  import { LAB_LIMITS } from '../../../src-shared/lab/limits.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { choices } from './choices.svelte.ts';
  import { inWords } from './figures.ts';
  import NumberField from './NumberField.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const BUDGETS = [1000, 100_000, 1_000_000, DEFAULT_BUDGET, 500_000_000, LAB_LIMITS.budget];
  const ORDER_OPTIONS = [
    { value: 'reading', label: 'Reading order' },
    { value: 'random', label: 'Random order' },
  ] as const;
</script>

<Dialog title="Order and budget" {onclose}>
  <Segmented label="Order" options={ORDER_OPTIONS} bind:value={choices.order} />
  <p class="soft small">
    Reading order takes the cells left to right, top to bottom, and the digits from 1 to 9. Random
    order shuffles both. An algorithm that chooses for itself shuffles only its ties.
  </p>
  <NumberField label="Seed" most={999_999} bind:value={choices.seed} />
  <p class="soft small">The same seed gives the same run, in random order and for annealing.</p>
  <label>
    Budget
    <select bind:value={choices.budget}>
      {#each BUDGETS as budget (budget)}
        <option value={budget}>{inWords(budget)} nodes</option>
      {/each}
    </select>
  </label>
  <p class="soft small">A run that spends its budget is cut off, and proves nothing either way.</p>
  {#snippet actions()}<button class="primary" onclick={onclose}>Done</button>{/snippet}
</Dialog>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
</style>
