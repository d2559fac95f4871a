<!-- @component The dialog in which `mayTakeHelp` asks. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { t } from '../../../src-shared/text/index.ts';
  import { settings } from '../../services/settings.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { openHelpQuestion } from './help-question.svelte.ts';

  const question = $derived(openHelpQuestion());
  let stopAsking = $state(false);

  function answer(agreed: boolean): void {
    if (stopAsking) void settings.change({ askBeforeHelp: false });
    stopAsking = false;
    openHelpQuestion()?.answer(agreed);
  }

  onDestroy(() => answer(false));
</script>

{#if question}
  <Dialog
    title={t(`helpQuestion.title.${question.help}`)}
    width="26rem"
    onclose={() => answer(false)}
  >
    <p>{t('helpQuestion.cost')}</p>
    <label class="cluster">
      <input type="checkbox" bind:checked={stopAsking} />
      {t('helpQuestion.stopAsking')}
    </label>
    {#snippet actions()}
      <button onclick={() => answer(false)}>{t('helpQuestion.decline')}</button>
      <!-- svelte-ignore a11y_autofocus -->
      <button class="primary" autofocus onclick={() => answer(true)}>
        {t(`helpQuestion.agree.${question.help}`)}
      </button>
    {/snippet}
  </Dialog>
{/if}
