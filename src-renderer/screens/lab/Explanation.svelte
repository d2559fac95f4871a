<script lang="ts">
  import { DESCRIPTIONS } from '../../../src-shared/lab/descriptions.ts';
  import { ALGORITHM_NAMES, type AlgorithmId } from '../../../src-shared/lab/ids.ts';
  import Dialog from '../../ui/Dialog.svelte';

  const { algorithm, onclose }: { algorithm: AlgorithmId; onclose: () => void } = $props();

  const { how, guarantee, time, space } = $derived(DESCRIPTIONS[algorithm]);
  const parts = $derived({
    'How it works': how,
    'Does it always find the answer?': guarantee,
    Time: time,
    Space: space,
  });
</script>

<Dialog title={ALGORITHM_NAMES[algorithm]} width="38rem" {onclose}>
  {#each Object.entries(parts) as [heading, text] (heading)}
    <section>
      <h3>{heading}</h3>
      <p>{text}</p>
    </section>
  {/each}
  <p class="soft small">
    {#if algorithm === 'annealing'}
      Here a node is one swap tried, and a backtrack is one swap undone.
    {:else}
      A node is one digit placed without repeating a digit of its row, column or box. A backtrack is
      one such digit taken back. The depth is how many are on the board.
    {/if}
  </p>
</Dialog>

<style>
  h3 {
    margin: 0.2rem 0;
  }
</style>
