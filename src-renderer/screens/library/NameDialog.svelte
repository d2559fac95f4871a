<script lang="ts">
  import { untrack } from 'svelte';
  import { LIMITS } from '../../../src-shared/formats/limits.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    title: string;
    /** The confirming button's words. */
    action: string;
    name: string;
    /** Shown in place of an empty name. Without one, a name is needed. */
    placeholder?: string;
    onname: (name: string) => Promise<void>;
    onclose: () => void;
  }

  const { title, action, name, placeholder, onname, onclose }: Props = $props();
  const formId = $props.id();

  let typed = $state(untrack(() => name));

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const named = onname(typed);
    onclose();
    await named;
  }
</script>

<Dialog {title} {onclose} width="26rem">
  <form id={formId} class="stack" onsubmit={submit}>
    <input
      aria-label={t('library.name')}
      maxlength={LIMITS.nameLength}
      {placeholder}
      bind:value={typed}
      onfocus={({ currentTarget }) => currentTarget.select()}
    />
  </form>
  {#snippet actions()}
    <button onclick={onclose}>{t('control.cancel')}</button>
    <button class="primary" form={formId} disabled={!placeholder && !typed.trim()}>{action}</button>
  {/snippet}
</Dialog>
