<!-- @component The part of the print dialog's form that chooses the puzzles. -->
<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import { MOST_PUPILS } from '../../src-shared/print/booklet.ts';
  import type { PuzzleOrder } from '../../src-shared/print/puzzle-order.ts';
  import { KINDS } from '../../src-shared/puzzle/kinds.ts';
  import { t } from '../../src-shared/text/index.ts';
  import Segmented from '../ui/Segmented.svelte';
  import { layoutSuiting, MOST_NEW, type Choices } from './choices.ts';
  import NumberField from './NumberField.svelte';
  import OrderFields from './OrderFields.svelte';

  interface Props {
    choices: Choices;
    /** How many puzzles were given; 0 when new ones are made. */
    given: number;
    /** Whether one puzzle can be rearranged for each pupil. */
    canRearrange: boolean;
    onshuffle: () => void;
  }

  let { choices = $bindable(), given, canRearrange, onshuffle }: Props = $props();

  function suggestLayout(): void {
    const { largePrint, perPage } = layoutSuiting([KINDS[choices.order.kind]]);
    choices.largePrint = largePrint;
    choices.perPage = choices.classSet ? 2 : given === 1 ? 1 : perPage;
  }

  function chooseWhat(what: string): void {
    choices.classSet = what === 'class';
    choices.answers = choices.classSet || given === 0;
    if (choices.classSet) choices.order = { ...choices.order, upTo: undefined };
    suggestLayout();
  }

  function chooseOrder(order: PuzzleOrder): void {
    const isNewKind = order.kind !== choices.order.kind;
    choices.order = order;
    if (isNewKind) suggestLayout();
  }
</script>

{#snippet amount()}
  {#if choices.classSet}
    <NumberField label={t('print.option.pupils')} most={MOST_PUPILS} bind:value={choices.pupils} />
  {:else}
    <NumberField label={t('print.option.puzzles')} most={MOST_NEW} bind:value={choices.count} />
  {/if}
  <button
    aria-label={t('print.option.shuffle')}
    title={t('print.option.shuffle')}
    onclick={onshuffle}
  >
    <Shuffle />
  </button>
{/snippet}

{#if given === 0 || (given === 1 && canRearrange)}
  <Segmented
    label={t('print.what')}
    options={[
      { value: 'usual', label: t(given === 0 ? 'print.what.booklet' : 'print.what.thisPuzzle') },
      { value: 'class', label: t('print.what.classSet') },
    ]}
    value={choices.classSet ? 'class' : 'usual'}
    onchange={chooseWhat}
  />
{/if}
{#if choices.classSet}
  <p class="soft small">
    {t(canRearrange ? 'print.classSet.rearranged' : 'print.classSet.different')}
  </p>
{/if}
{#if given === 0}
  <OrderFields order={choices.order} allowsMix={!choices.classSet} onchange={chooseOrder}>
    {@render amount()}
  </OrderFields>
{:else if choices.classSet}
  <div class="row">{@render amount()}</div>
{/if}

<style>
  button {
    flex: none;
    align-self: end;
    min-height: 2.4rem;
    padding: 0 0.7rem;
  }
</style>
