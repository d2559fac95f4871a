<script lang="ts">
  import type { AlgorithmId } from '../../../../src-shared/lab/ids.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import Dialog from '../../../ui/Dialog.svelte';

  const { algorithm, onclose }: { algorithm: AlgorithmId; onclose: () => void } = $props();

  const PARTS = ['how', 'guarantee', 'time', 'space'] as const;
</script>

<Dialog title={t(`algorithm.${algorithm}`)} width="38rem" {onclose}>
  {#each PARTS as part (part)}
    <section>
      <h3>{t(`lab.about.${part}`)}</h3>
      <p>{t(`algorithm.${algorithm}.${part}`)}</p>
    </section>
  {/each}
  <p class="soft small">
    {t(algorithm === 'annealing' ? 'lab.whatAnnealingCounts' : 'lab.whatIsCounted')}
  </p>
</Dialog>

<style>
  h3 {
    margin: 0.2rem 0;
  }
</style>
