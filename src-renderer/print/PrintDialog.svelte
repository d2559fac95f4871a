<!-- @component Prints or saves a board, some chosen puzzles or, given neither, new ones. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { allowsClassSet, classSet } from '../../src-shared/classic/class-set.ts';
  import {
    MOST_IN_WINDOW,
    MOST_PUPILS,
    type Booklet,
    type PrintedPuzzle,
  } from '../../src-shared/print/booklet.ts';
  import { hasProgress, type BoardText } from '../../src-shared/puzzle/board-text.ts';
  import { errorText, t } from '../../src-shared/text/index.ts';
  import { counted } from '../../src-shared/text/wording.ts';
  import { call } from '../services/api.ts';
  import Dialog from '../ui/Dialog.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { firstChoices, MOST_NEW, within } from './choices.ts';
  import Preview from './Preview.svelte';
  import PrintOptions from './PrintOptions.svelte';
  import Printout from './Printout.svelte';
  import { Supply } from './supply.ts';

  interface Props {
    /** With the player's digits and notes, if any. */
    board?: BoardText;
    puzzles?: readonly BoardText[];
    /** The title to suggest. */
    title?: string;
    onclose: () => void;
  }

  const props: Props = $props();
  // What is printed is what was there when the dialog opened.
  const { board, puzzles: chosen = board ? [board] : [], title } = untrack(() => ({ ...props }));
  const given = $state.snapshot(chosen.slice(0, MOST_IN_WINDOW));
  const progress = board && hasProgress(board) ? $state.snapshot(board) : undefined;

  let choices = $state(firstChoices(given.length === 1, title ?? (board ? '' : 'Sudoku')));
  let supply = $state.raw(new Supply(given));
  let puzzles = $state.raw<PrintedPuzzle[]>([]);
  /** How many are ready, while puzzles are being made or graded. */
  let made = $state<number>();
  let failure = $state<string>();
  let printing = $state.raw<Booklet>();
  let saving = $state(false);
  let news = $state.raw<{ text: string; problem?: boolean }>();

  const count = $derived(given.length || (choices.classSet ? 1 : within(choices.count, MOST_NEW)));

  $effect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    made = 0;
    failure = undefined;
    supply
      .take(choices.level, count, signal, (ready) => (made = ready))
      .then((ready) => signal.aborted || (puzzles = ready))
      .catch((error: unknown) => signal.aborted || (failure = errorText(error)))
      .finally(() => signal.aborted || (made = undefined));
    return () => controller.abort();
  });

  const dealt = $derived.by((): PrintedPuzzle[] => {
    const [first] = puzzles;
    if (!first) return [];
    if (choices.classSet) return classSet(first, within(choices.pupils, MOST_PUPILS), supply.seed);
    return progress && choices.progress ? [{ ...first, ...progress }] : puzzles;
  });

  const booklet = $derived.by((): Booklet => {
    const { title, paper, perPage, levels, answers, largePrint, classSet: nameLines } = choices;
    return { title, paper, perPage, levels, answers, largePrint, nameLines, puzzles: dealt };
  });

  $effect(() => {
    if (choices.answers && dealt.length > 0) void call('print.answersShown', dealt);
  });

  const ready = $derived(made === undefined && !failure && dealt.length > 0 && !saving);

  const standing = $derived.by(() => {
    if (saving) return 'Saving…';
    if (made !== undefined) return given.length > 0 ? '' : `Making puzzle ${made + 1} of ${count}…`;
    if (chosen.length > given.length) {
      return `Only the first ${counted(given.length, 'puzzle')} fit in one booklet.`;
    }
    const improper = puzzles.filter(({ solution }) => !solution).length;
    if (improper === 0) return '';
    return `${counted(improper, 'puzzle has', 'puzzles have')} no single solution, so no level or answer.`;
  });

  /** News of a save is about the booklet as it then was. */
  $effect(() => {
    void booklet;
    news = undefined;
  });

  async function print(): Promise<void> {
    printing = booklet;
    await tick();
    await document.fonts.ready;
    try {
      if (await call('print.toPrinter', booklet.paper)) news = { text: 'Sent to the printer.' };
    } catch (error) {
      news = { text: errorText(error), problem: true };
    } finally {
      printing = undefined;
    }
  }

  async function savePdf(): Promise<void> {
    saving = true;
    news = undefined;
    try {
      const saved = await call('print.savePdf', { ...booklet, puzzles: dealt });
      if (!saved) return;
      const { name, warning } = saved;
      news = warning
        ? { text: t('print.savedWithWarning', { name, warning }), problem: true }
        : { text: t('print.saved', { name }), problem: false };
    } catch (error) {
      news = { text: errorText(error), problem: true };
    } finally {
      saving = false;
    }
  }
</script>

<Dialog
  title={given.length === 1 ? 'Print' : 'Print a booklet'}
  width="54rem"
  onclose={props.onclose}
>
  <div class="columns">
    <div class="options stack">
      <PrintOptions
        bind:choices
        given={given.length}
        hasProgress={progress !== undefined}
        allowsClassSet={given.every(allowsClassSet)}
        onshuffle={() => (supply = new Supply(given))}
      />
    </div>
    <section class="preview" aria-label="Preview" aria-busy={made !== undefined}>
      {#if failure}
        <EmptyState title="The puzzles are not ready" message={failure}>
          <button onclick={() => (supply = new Supply(given))}>Try again</button>
        </EmptyState>
      {:else if dealt.length === 0}
        <EmptyState title="Setting the pages" busy />
      {:else}
        <Preview {booklet} />
      {/if}
    </section>
  </div>
  {#snippet actions()}
    <p role="status" class={['small', news?.problem ? 'problem' : 'soft']}>
      {news?.text ?? standing}
    </p>
    <button disabled={!ready} onclick={savePdf}>Save PDF…</button>
    <button class="primary" disabled={!ready} onclick={print}>Print…</button>
  {/snippet}
</Dialog>

{#if printing}<Printout booklet={printing} />{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 21rem) minmax(0, 1fr);
    gap: 1.4rem;
  }

  .options {
    gap: 0.85rem;
  }

  .preview {
    position: sticky;
    top: 0;
    display: flex;
    flex-direction: column;
    height: min(40rem, 100vh - 12rem);
    padding: 1rem 1rem 0.4rem;
    border-radius: var(--radius);
    background: var(--well);
  }

  p {
    flex: 1 1 0;
    overflow-wrap: anywhere;
  }

  .problem {
    color: var(--wrong);
  }
</style>
