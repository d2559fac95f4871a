<!-- @component Asks before something that cannot be undone. -->
<script lang="ts">
  import { t } from '../../src-shared/text/index.ts';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    message: string;
    /** The confirming button's words: a verb, not "OK". */
    action: string;
    onconfirm: () => void;
    onclose: () => void;
  }

  const { title, message, action, onconfirm, onclose }: Props = $props();

  function confirm(): void {
    onconfirm();
    onclose();
  }
</script>

<Dialog {title} {onclose} width="26rem">
  <p>{message}</p>
  {#snippet actions()}
    <button onclick={onclose}>{t('control.cancel')}</button>
    <button class="primary" onclick={confirm}>{action}</button>
  {/snippet}
</Dialog>
