<script lang="ts">
  import { FORMAT_IDS, WRITERS, type FormatId } from '../../../src-shared/formats/write.ts';
  import { errorText, t } from '../../../src-shared/text/index.ts';
  import { counted } from '../../../src-shared/text/wording.ts';
  import { call } from '../../services/api.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Spinner from '../../ui/Spinner.svelte';
  import { toast } from '../../ui/toasts.svelte.ts';

  const { ids, name, onclose }: { ids: Uint32Array; name: string; onclose: () => void } = $props();

  let format = $state<FormatId>('line');
  let isBusy = $state(false);
  let problem = $state<string>();

  async function save(): Promise<void> {
    isBusy = true;
    problem = undefined;
    try {
      const saved = await call('library.export', { ids, format, name });
      if (saved === null) return;
      toast(`Saved ${counted(ids.length, 'puzzle')} as ${saved}.`);
      onclose();
    } catch (error) {
      problem = errorText(error);
    } finally {
      isBusy = false;
    }
  }
</script>

<Dialog title="Export {counted(ids.length, 'puzzle')}" {onclose} width="27rem">
  <label class="stack">
    Format
    <select bind:value={format}>
      {#each FORMAT_IDS.filter((id) => WRITERS[id].holdsMany) as id (id)}
        <option value={id}>{t(`export.format.${id}`)}</option>
      {/each}
    </select>
  </label>
  <p class="soft" role="status">
    {WRITERS[format].keepsNotes
      ? 'This format keeps any saved digits and notes.'
      : 'This format leaves out any saved digits and notes.'}
  </p>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  {#snippet actions()}
    {#if isBusy}<Spinner />{/if}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" disabled={isBusy} onclick={save}>Save…</button>
  {/snippet}
</Dialog>

<style>
  .problem {
    color: var(--wrong);
    overflow-wrap: anywhere;
  }
</style>
