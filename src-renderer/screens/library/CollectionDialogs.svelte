<!-- @component The dialogs that make, fill, rename and delete a collection. -->
<script lang="ts" module>
  export type CollectionTask = 'create' | 'generate' | 'rename' | 'delete';
</script>

<script lang="ts">
  import { t } from '../../../src-shared/text/index.ts';
  import { call } from '../../services/api.ts';
  import { shownName } from '../../services/shown-name.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import { deleteCollection } from './deleting.ts';
  import GenerateDialog from './GenerateDialog.svelte';
  import { listing } from './listing.svelte.ts';
  import NameDialog from './NameDialog.svelte';

  const { task, onclose }: { task: CollectionTask; onclose: () => void } = $props();

  const { collection } = listing;
</script>

{#if task === 'generate'}
  <GenerateDialog {onclose} />
{:else if task === 'create'}
  <NameDialog
    title={t('library.create.title')}
    action={t('library.create.action')}
    name=""
    onname={async (name) => listing.showAll(await call('library.createCollection', name))}
    {onclose}
  />
{:else if collection && task === 'rename'}
  <NameDialog
    title={t('library.rename.collectionTitle')}
    action={t('library.rename.action')}
    name={shownName(collection.name)}
    onname={(name) => call('library.renameCollection', { id: collection.id, name })}
    {onclose}
  />
{:else if collection}
  <Confirm
    title={t('library.delete.titleOne', { name: shownName(collection.name) })}
    message={t('library.delete.collectionMessage', { count: collection.count })}
    action={t('library.delete.action')}
    onconfirm={() => deleteCollection(collection)}
    {onclose}
  />
{/if}
