<script lang="ts">
  import { untrack } from 'svelte';
  import { lossesIn } from '../../../src-shared/formats/losses.ts';
  import { FORMATS_FOR_MANY, WRITERS, type FormatId } from '../../../src-shared/formats/write.ts';
  import type { ExportSummary } from '../../../src-shared/library.ts';
  import { errorText, paragraph, t } from '../../../src-shared/text/index.ts';
  import Field from '../../ui/Field.svelte';
  import { call } from '../../services/api.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Spinner from '../../ui/Spinner.svelte';
  import { toast } from '../../ui/toasts.svelte.ts';

  interface Props {
    ids: Uint32Array;
    contents: ExportSummary;
    name: string;
    onclose: () => void;
  }

  const { ids, contents, name, onclose }: Props = $props();

  let format = $state<FormatId>(untrack(() => (contents.extras.names ? 'records' : 'line')));
  let isBusy = $state(false);
  let problem = $state<string>();

  const hasVariants = $derived(contents.formats.length < FORMATS_FOR_MANY.length);
  const losses = $derived(lossesIn(WRITERS[format], contents.extras));
  const verdict = $derived(
    paragraph([
      ...losses,
      losses.length > 0
        ? t('export.many.useRecords', { format: t('export.format.records') })
        : t('export.many.keepsAll'),
      ...(format === 'line' && hasVariants ? [t('export.lineIsJson')] : []),
      ...(format === 'csv-table' ? [t('export.many.graded')] : []),
    ]),
  );

  async function save(): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    problem = undefined;
    try {
      const saved = await call('library.export', { ids, format, name });
      if (saved === null) return;
      toast(t('export.many.saved', { count: ids.length, file: saved }));
      onclose();
    } catch (error) {
      problem = errorText(error);
    } finally {
      isBusy = false;
    }
  }
</script>

<Dialog title={t('export.many.title', { count: ids.length })} {onclose} width="27rem">
  <Field label={t('export.formats')}>
    <select bind:value={format}>
      {#each contents.formats as id (id)}
        <option value={id}>{t(`export.format.${id}`)}</option>
      {/each}
    </select>
  </Field>
  {#if hasVariants}
    <p class="soft small">{t('export.many.fewerFormats')}</p>
  {/if}
  <p class={{ loses: losses.length > 0 }} role="status">{verdict}</p>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  {#snippet actions()}
    {#if isBusy}<Spinner />{/if}
    <button onclick={onclose}>{t('control.cancel')}</button>
    <button class="primary" aria-disabled={isBusy} onclick={save}>{t('export.save')}</button>
  {/snippet}
</Dialog>

<style>
  [role='status'] {
    min-height: calc(4lh + 1rem);
    padding: 0.5rem 0.7rem;
    border-radius: var(--radius);
    background: var(--well);
  }

  [role='status'].loses {
    background: var(--hint);
  }

  .problem {
    color: var(--wrong);
    overflow-wrap: anywhere;
  }
</style>
