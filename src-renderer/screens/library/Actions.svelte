<!-- @component What can be done with the selected puzzles or, with none selected, all those listed. -->
<script lang="ts">
  import type { Entry } from '../../../src-shared/library.ts';
  import { MOST_IN_WINDOW } from '../../../src-shared/print/booklet.ts';
  import { counted } from '../../../src-shared/text/wording.ts';
  import { call } from '../../services/api.ts';
  import { onCommands } from '../../services/commands.ts';
  import { go } from '../../services/navigation.svelte.ts';
  import { playPuzzle } from '../../services/start-game.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import { toast } from '../../ui/toasts.svelte.ts';
  import { fullTitleOf, isImproper, titleOf } from './entry-words.ts';
  import RenameDialog from './RenameDialog.svelte';
  import { listing } from './listing.svelte.ts';

  const { ids }: { ids: Uint32Array } = $props();

  type Task = 'rename' | 'delete' | 'export' | 'print';
  /** The puzzles are fixed when a dialog opens, though the list may change behind it. */
  let open = $state.raw<{ task: Task; ids: Uint32Array; entries: Entry[] }>();
  let only = $state.raw<Entry>();

  const count = $derived(listing.chosen.length);
  const name = $derived(listing.collection?.name ?? 'Sudoku');
  const isPlayable = $derived(only === undefined || !isImproper(only));
  const onclose = (): void => (open = undefined);

  const chosenEntry = async (): Promise<Entry | undefined> =>
    count === 1 ? (await call('library.entries', listing.chosen)).at(0) : undefined;

  $effect(() => {
    void listing.revision;
    void chosenEntry().then((entry) => (only = entry));
  });

  async function openIn(screen: 'play' | 'solve' | 'lab'): Promise<void> {
    const entry = await chosenEntry();
    if (!entry) return;
    const { givens, digits, notes } = entry.board;
    const title = fullTitleOf(entry);
    if (screen === 'lab') go('lab', { givens, name: title });
    else if (screen === 'play' && !isImproper(entry))
      await playPuzzle({ givens, digits, notes, title });
    else {
      const answers = digits?.replace(/\d/g, (digit, cell: number) =>
        givens[cell] === '.' ? digit : '.',
      );
      go('solve', { givens, digits: answers, name: title });
    }
  }

  async function begin(task: Task): Promise<void> {
    const wanted = count > 0 ? listing.chosen : ids;
    if (task === 'print' && wanted.length > MOST_IN_WINDOW) {
      return toast(`Select the puzzles to print: ${counted(MOST_IN_WINDOW, 'puzzle')} at most.`);
    }
    const entries = await call(
      'library.entries',
      wanted.slice(0, task === 'print' ? MOST_IN_WINDOW : 1),
    );
    if (entries.length > 0) open = { task, ids: wanted, entries };
  }

  /** For the list's keys and its double click. */
  export async function run(command: 'open' | 'rename' | 'delete'): Promise<void> {
    if (command === 'open') await openIn('play');
    else if (command === 'delete' ? count > 0 : count === 1) await begin(command);
  }

  onCommands({ export: () => begin('export'), print: () => begin('print') });
</script>

<div class="actions">
  <p class="soft figures" role="status">
    {count > 0 ? `${count.toLocaleString('en-GB')} selected` : counted(ids.length, 'puzzle')}
  </p>
  {#if count > 0}<button class="quiet compact" onclick={() => begin('delete')}>Delete…</button>{/if}
  {#if count === 1}<button class="quiet compact" onclick={() => begin('rename')}>
      Rename…
    </button>{/if}
  <button class="compact" disabled={ids.length === 0} onclick={() => begin('export')}>
    Export…
  </button>
  <button class="compact" disabled={ids.length === 0} onclick={() => begin('print')}>Print…</button>
  <button
    class="compact"
    aria-label="Open in the Lab"
    disabled={count !== 1}
    onclick={() => openIn('lab')}
  >
    Lab
  </button>
  <button
    class="compact"
    aria-label="Open in Solve"
    disabled={count !== 1}
    onclick={() => openIn('solve')}
  >
    Solve
  </button>
  <button
    class="primary compact"
    disabled={count !== 1 || !isPlayable}
    onclick={() => openIn('play')}
  >
    Play
  </button>
</div>

{#if open}
  {const { task, ids: wanted, entries } = $derived(open)}
  {const first = $derived(entries[0])}
  {#if task === 'rename'}
    <RenameDialog
      title="Rename the puzzle"
      name={first.board.name ?? ''}
      placeholder="Puzzle {first.number}"
      onrename={(typed) => call('library.rename', { id: first.id, name: typed })}
      {onclose}
    />
  {:else if task === 'delete'}
    <Confirm
      title="Delete {wanted.length === 1
        ? `“${titleOf(first)}”`
        : counted(wanted.length, 'puzzle')}?"
      message="{wanted.length === 1 ? 'It leaves' : 'They leave'} {listing.collection
        ? 'this collection'
        : 'every collection'}. Your games stay in History."
      action="Delete"
      onconfirm={() => call('library.remove', { ids: wanted, everywhere: !listing.collection })}
      {onclose}
    />
  {:else if task === 'print'}
    {#await import('../../print/PrintDialog.svelte') then { default: PrintDialog }}
      <PrintDialog title={name} puzzles={entries.map(({ board }) => board)} {onclose} />
    {/await}
  {:else if wanted.length === 1}
    {#await import('../../export/ExportDialog.svelte') then { default: ExportDialog }}
      <ExportDialog board={{ ...first.board, name: fullTitleOf(first) }} isInLibrary {onclose} />
    {/await}
  {:else}
    {#await import('./ExportManyDialog.svelte') then { default: ExportManyDialog }}
      <ExportManyDialog ids={wanted} {name} {onclose} />
    {/await}
  {/if}
{/if}

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0.4rem;
    padding: 0.6rem 0.8rem;
    border-top: 1px solid var(--rule);
  }

  p {
    flex: 1;
    white-space: nowrap;
  }

  .primary {
    min-width: 4.5rem;
  }

  /* A second row of buttons would take the place of a puzzle. */
  @media (height < 560px) {
    .actions {
      gap: 0.2rem;
      padding: 0.25rem 0.5rem;
      font-size: 0.88rem;
    }

    .actions button {
      min-width: 0;
      padding: 0 0.45rem;
      font-size: inherit;
    }
  }
</style>
