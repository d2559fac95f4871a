<!-- @component What can be done with the selected puzzles or, with none selected, all those listed. -->
<script lang="ts">
  import ArrowUpDown from '@lucide/svelte/icons/arrow-up-down';
  import { SHIFTS } from '../../../src-shared/library-order.ts';
  import { fullTitleOf, type Entry } from '../../../src-shared/library.ts';
  import { MOST_IN_WINDOW } from '../../../src-shared/print/booklet.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { call } from '../../services/api.ts';
  import { onCommands } from '../../services/commands.ts';
  import { go } from '../../services/navigation.svelte.ts';
  import { playPuzzle } from '../../services/start-game.ts';
  import MoreMenu from '../../ui/MoreMenu.svelte';
  import { toast } from '../../ui/toasts.svelte.ts';
  import { isImproper } from './entry-words.ts';
  import EntryDialogs, { type EntryTask } from './EntryDialogs.svelte';
  import { listing } from './listing.svelte.ts';

  const { ids }: { ids: Uint32Array } = $props();

  /** The puzzles are fixed when a dialog opens, though the list may change behind it. */
  let open = $state.raw<{ task: EntryTask; ids: Uint32Array; entries: Entry[] }>();
  let only = $state.raw<Entry>();

  const count = $derived(listing.chosen.length);
  const isPlayable = $derived(only === undefined || !isImproper(only));

  const moves = $derived([
    {
      label: t(listing.collection ? 'library.move.elsewhere' : 'library.move.copyTo'),
      run: () => begin('move'),
    },
    ...SHIFTS.map((shift) => ({
      label: t(`library.move.${shift}`),
      disabled: !listing.collection,
      run: () => listing.shift(shift),
    })),
  ]);

  const chosenEntry = async (): Promise<Entry | undefined> =>
    count === 1 ? (await call('library.entries', listing.chosen)).at(0) : undefined;

  $effect(() => {
    void listing.revision;
    void chosenEntry().then((entry) => (only = entry));
  });

  async function openIn(screen: 'play' | 'solve' | 'lab'): Promise<void> {
    const entry = await chosenEntry();
    if (!entry) return;
    const { rules, givens, digits, notes } = entry.board;
    const title = fullTitleOf(entry);
    if (screen === 'lab') {
      if (rules) toast(t('library.labIsClassic'));
      else go('lab', { givens, name: title });
    } else if (screen === 'play' && !isImproper(entry))
      await playPuzzle({ rules, givens, digits, notes, title });
    else {
      const answers = digits?.replace(/[^.]/g, (digit, cell: number) =>
        givens[cell] === '.' ? digit : '.',
      );
      go('solve', { rules, givens, digits: answers, name: title });
    }
  }

  async function begin(task: EntryTask): Promise<void> {
    const wanted = count > 0 ? listing.chosen : ids;
    if (task === 'print' && wanted.length > MOST_IN_WINDOW)
      return toast(t('library.tooManyToPrint', { count: MOST_IN_WINDOW }));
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
    {count > 0 ? t('library.selected', { count }) : t('library.count', { count: ids.length })}
  </p>
  {#if count > 0}
    <button class="quiet compact" onclick={() => begin('delete')}>{t('library.delete')}</button>
    {#if count === 1}
      <button class="quiet compact" onclick={() => begin('rename')}>{t('library.rename')}</button>
    {/if}
    <MoreMenu quiet compact label={t('library.move')} icon={ArrowUpDown} items={moves} />
  {/if}
  <div class="always">
    <button class="compact" disabled={ids.length === 0} onclick={() => begin('export')}>
      {t('library.export')}
    </button>
    <button class="compact" disabled={ids.length === 0} onclick={() => begin('print')}>
      {t('print.print')}
    </button>
    <button
      class="compact"
      aria-label={t('library.openInLab')}
      disabled={count !== 1}
      onclick={() => openIn('lab')}
    >
      {t('shell.screen.lab')}
    </button>
    <button
      class="compact"
      aria-label={t('library.openInSolve')}
      disabled={count !== 1}
      onclick={() => openIn('solve')}
    >
      {t('shell.screen.solve')}
    </button>
    <button
      class="primary compact"
      disabled={count !== 1 || !isPlayable}
      onclick={() => openIn('play')}
    >
      {t('library.play')}
    </button>
  </div>
</div>

{#if open}
  <EntryDialogs {...open} onclose={() => (open = undefined)} />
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
    anchor-name: --below-toasts;
  }

  /* These wrap as one, so that a selection does not move them. */
  .always {
    display: flex;
    gap: inherit;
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

    .actions > :global(button),
    .always > button {
      min-width: 0;
      padding: 0 0.45rem;
      font-size: inherit;
    }
  }
</style>
