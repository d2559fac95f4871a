<!-- @component Looks for the slip in the clues. The search takes a moment, so it is not run at every key. -->
<script lang="ts">
  import { givensIn } from '../../../src-shared/puzzle/board-state.ts';
  import { errorText } from '../../../src-shared/text/index.ts';
  import { call } from '../../services/api.ts';
  import { editor } from './editor.svelte.ts';
  import FaultCard from './FaultCard.svelte';
  import type { Verdicts } from './verdicts.svelte.ts';

  const { verdicts }: { verdicts: Verdicts } = $props();

  const layout = $derived(editor.layout);
  const givens = $derived(givensIn(editor.board));
</script>

{#await call('solve.examine', { rules: layout.rules, givens }) then fault}
  {#if fault.status !== 'unique'}<FaultCard {layout} {givens} {fault} {verdicts} />{/if}
{:catch error}
  <p class="card">{errorText(error)}</p>
{/await}
