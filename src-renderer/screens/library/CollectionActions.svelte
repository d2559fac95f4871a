<script lang="ts">
  import type { Collection } from '../../../src-shared/library.ts';
  import { counted } from '../../../src-shared/text/wording.ts';
  import { call } from '../../services/api.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import RenameDialog from './RenameDialog.svelte';

  const { collection }: { collection: Collection } = $props();

  let dialog = $state<'rename' | 'delete'>();
  const onclose = (): void => (dialog = undefined);
</script>

<div>
  <button class="quiet compact" onclick={() => (dialog = 'rename')}>Rename collection…</button>
  <button class="quiet compact" onclick={() => (dialog = 'delete')}>Delete collection…</button>
</div>

{#if dialog === 'rename'}
  <RenameDialog
    title="Rename the collection"
    name={collection.name}
    onrename={(name) => call('library.renameCollection', { id: collection.id, name })}
    {onclose}
  />
{:else if dialog === 'delete'}
  <Confirm
    title="Delete “{collection.name}”?"
    message="It holds {counted(
      collection.count,
      'puzzle',
    )}. Your games, your other collections and the file it came from stay as they are."
    action="Delete"
    onconfirm={() => call('library.removeCollection', collection.id)}
    {onclose}
  />
{/if}

<style>
  button {
    justify-content: start;
    width: 100%;
  }
</style>
