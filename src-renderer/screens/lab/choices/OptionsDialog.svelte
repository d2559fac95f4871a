<script lang="ts">
  import { DEFAULT_BUDGET, ORDERS } from '../../../../src-shared/lab/ids.ts';
  import { LAB_LIMITS } from '../../../../src-shared/lab/limits.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import { inWords } from '../figures.ts';
  import { choices } from './choices.svelte.ts';
  import HeuristicSwitches from './HeuristicSwitches.svelte';
  import NumberField from './NumberField.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const BUDGETS = [1000, 100_000, 1_000_000, DEFAULT_BUDGET, 500_000_000, LAB_LIMITS.budget];
  const orders = $derived(ORDERS.map((value) => ({ value, label: t(`lab.order.${value}`) })));
</script>

<Dialog title={t('lab.options')} width="33rem" {onclose}>
  <Segmented label={t('lab.order')} options={orders} bind:value={choices.order} />
  <p class="soft small">{t('lab.orderHelp')}</p>
  <NumberField label={t('lab.seed')} most={999_999} bind:value={choices.seed} />
  <p class="soft small">{t('lab.seedHelp')}</p>
  <label>
    {t('lab.budget')}
    <select bind:value={choices.budget}>
      {#each BUDGETS as budget (budget)}
        <option value={budget}>{t('lab.budgetOf', { budget: inWords(budget) })}</option>
      {/each}
    </select>
  </label>
  <p class="soft small">{t('lab.budgetHelp')}</p>
  <div>
    <p>{t('lab.heuristics')}</p>
    <HeuristicSwitches />
  </div>
  {#snippet actions()}<button class="primary" onclick={onclose}>{t('lab.done')}</button>{/snippet}
</Dialog>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
</style>
