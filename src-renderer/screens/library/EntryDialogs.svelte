<!-- @component The dialogs that act on some of the listed puzzles. -->
<script lang="ts" module>
  export type EntryTask = 'rename' | 'delete' | 'move' | 'export' | 'print';
</script>

<script lang="ts">
  import { fullTitleOf, type Entry } from '../../../src-shared/library.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { call } from '../../services/api.ts';
  import { shownName } from '../../services/shown-name.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import { deleteEntries } from './deleting.ts';
  import { titleOf } from './entry-words.ts';
  import { listing } from './listing.svelte.ts';
  import MoveDialog from './MoveDialog.svelte';
  import NameDialog from './NameDialog.svelte';

  interface Props {
    task: EntryTask;
    ids: Uint32Array;
    /** All of them for printing, and otherwise the first. */
    entries: Entry[];
    onclose: () => void;
  }

  const { task, ids, entries, onclose }: Props = $props();

  const { collection } = listing;
  const name = collection ? shownName(collection.name) : t('print.defaultTitle');
  const first = $derived(entries[0]);
  const count = $derived(ids.length);
</script>

{#if task === 'rename'}
  <NameDialog
    title={t('library.rename.puzzleTitle')}
    action={t('library.rename.action')}
    name={first.board.name ?? ''}
    placeholder={t('library.untitled', { number: first.number })}
    onname={(typed) => call('library.rename', { id: first.id, name: typed })}
    {onclose}
  />
{:else if task === 'delete'}
  <Confirm
    title={count === 1
      ? t('library.delete.titleOne', { name: titleOf(first) })
      : t('library.delete.titleMany', { count })}
    message={t(collection ? 'library.delete.fromHere' : 'library.delete.fromAll', { count })}
    action={t('library.delete.action')}
    onconfirm={() => deleteEntries(ids, !collection)}
    {onclose}
  />
{:else if task === 'move'}
  <MoveDialog {ids} {onclose} />
{:else if task === 'print'}
  {#await import('../../print/PrintDialog.svelte') then { default: PrintDialog }}
    <PrintDialog
      title={name}
      kept={collection?.booklet ?? undefined}
      puzzles={entries.map(({ board }) => board)}
      {onclose}
    />
  {/await}
{:else if count === 1}
  {#await import('../../export/ExportDialog.svelte') then { default: ExportDialog }}
    <ExportDialog board={{ ...first.board, name: fullTitleOf(first) }} isInLibrary {onclose} />
  {/await}
{:else}
  {#await Promise.all( [import('./ExportManyDialog.svelte'), call('library.contents', ids)] ) then [{ default: ExportManyDialog }, contents]}
    <ExportManyDialog {ids} {contents} {name} {onclose} />
  {/await}
{/if}
