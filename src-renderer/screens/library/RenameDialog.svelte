<script lang="ts">
  import { untrack } from 'svelte';
  import { LIMITS } from '../../../src-shared/formats/limits.ts';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    title: string;
    name: string;
    /** Shown in place of an empty name. Without one, a name is needed. */
    placeholder?: string;
    onrename: (name: string) => Promise<void>;
    onclose: () => void;
  }

  const { title, name, placeholder, onrename, onclose }: Props = $props();
  const formId = $props.id();

  let typed = $state(untrack(() => name));

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const renamed = onrename(typed);
    onclose();
    await renamed;
  }
</script>

<Dialog {title} {onclose} width="26rem">
  <form id={formId} class="stack" onsubmit={submit}>
    <input
      aria-label="Name"
      maxlength={LIMITS.nameLength}
      {placeholder}
      bind:value={typed}
      onfocus={({ currentTarget }) => currentTarget.select()}
    />
  </form>
  {#snippet actions()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" form={formId} disabled={!placeholder && !typed.trim()}>Rename</button>
  {/snippet}
</Dialog>
