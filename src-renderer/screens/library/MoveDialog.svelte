<!-- @component Moves or copies puzzles to a collection. From "All puzzles" it can only copy. -->
<script lang="ts">
  import { t } from '../../../src-shared/text/index.ts';
  import { call } from '../../services/api.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { toast } from '../../ui/toasts.svelte.ts';
  import CollectionField from './CollectionField.svelte';
  import { listing } from './listing.svelte.ts';

  const { ids, onclose }: { ids: Uint32Array; onclose: () => void } = $props();
  const formId = $props.id();

  const from = listing.query.collection;
  const collections = listing.overview?.collections.filter(({ id }) => id !== from) ?? [];

  let chosen = $state(collections.at(0)?.id ?? null);
  let copy = $state(from === undefined);
  let field: CollectionField;

  async function move(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const [to, request] = [field.resolve(), { ids, copy }];
    onclose();
    await call('library.move', { ...request, to: await to });
    const count = request.ids.length;
    toast(t(request.copy ? 'library.move.copied' : 'library.move.moved', { count }));
  }
</script>

<Dialog
  title={t(copy ? 'library.move.copyTitle' : 'library.move.title', { count: ids.length })}
  {onclose}
>
  <form id={formId} class="stack" onsubmit={move}>
    <CollectionField
      {collections}
      suggestion={t('library.defaultName')}
      bind:chosen
      bind:this={field}
    />
    {#if from !== undefined}
      <label class="cluster">
        <input type="checkbox" bind:checked={copy} />
        {t('library.move.keepHere', { count: ids.length })}
      </label>
    {/if}
  </form>
  {#snippet actions()}
    <button onclick={onclose}>{t('control.cancel')}</button>
    <button class="primary" form={formId}>{t(copy ? 'library.move.copy' : 'library.move')}</button>
  {/snippet}
</Dialog>
