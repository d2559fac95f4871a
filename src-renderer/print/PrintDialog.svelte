<!-- @component Prints or saves a board, some chosen puzzles or, given neither, new ones. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { allowsClassSet } from '../../src-shared/classic/class-set.ts';
  import {
    MOST_IN_WINDOW,
    MOST_PUPILS,
    type Booklet,
    type PageSettings,
    type PrintedPuzzle,
  } from '../../src-shared/print/booklet.ts';
  import { hasProgress, type BoardText } from '../../src-shared/puzzle/board-text.ts';
  import { errorText, t } from '../../src-shared/text/index.ts';
  import { call } from '../services/api.ts';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { firstChoices, MOST_NEW, rememberedPaper, settingsOf, validCount } from './choices.ts';
  import { keepInLibrary, savePdf } from './output.ts';
  import PageOptions, { type Switch } from './PageOptions.svelte';
  import Preview from './Preview.svelte';
  import Printout from './Printout.svelte';
  import PuzzleOptions from './PuzzleOptions.svelte';
  import { PuzzleSource } from './puzzle-source.ts';
  import { puzzlesToPrint } from './puzzles-to-print.ts';

  interface Props {
    /** With the player's digits and notes, if any. */
    board?: BoardText;
    puzzles?: readonly BoardText[];
    /** The title to suggest. */
    title?: string;
    /** How these puzzles were printed before. */
    kept?: PageSettings;
    onclose: () => void;
  }

  const props: Props = $props();
  // What is printed is what was there when the dialog opened.
  const {
    board,
    puzzles: chosen = board ? [board] : [],
    title,
    kept,
  } = untrack(() => ({ ...props }));
  const given = $state.snapshot(chosen.slice(0, MOST_IN_WINDOW));
  const isNew = given.length === 0;
  const anyProgress = given.some(hasProgress);

  let choices = $state(firstChoices(given, title ?? (board ? '' : t('print.defaultTitle')), kept));
  let source = $state.raw(new PuzzleSource(given));
  let puzzles = $state.raw<PrintedPuzzle[]>([]);
  /** How many are ready, while puzzles are being made or graded. */
  let made = $state<number>();
  let failure = $state<string>();
  let printing = $state.raw<Booklet>();
  let isBusy = $state(false);
  let news = $state.raw<{ text: string; problem?: boolean }>();
  let fontWarning = $state<string>();

  if (!kept && !rememberedPaper())
    void call('print.usualPaper').then((paper) => (choices.paper = paper));

  const canRearrange = $derived(
    isNew ? choices.order.kind === 'classic' : given.every(allowsClassSet),
  );
  const pupils = $derived(validCount(choices.pupils, MOST_PUPILS));
  const count = $derived(
    given.length ||
      (choices.classSet ? (canRearrange ? 1 : pupils) : validCount(choices.count, MOST_NEW)),
  );

  const switches = $derived(
    choices.classSet
      ? []
      : ([
          anyProgress && 'progress',
          isNew && choices.order.technique && 'fillIn',
          given.length > 1 && 'easiestFirst',
          given.length !== 1 && 'handouts',
        ].filter(Boolean) as Switch[]),
  );

  $effect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    made = 0;
    failure = undefined;
    source
      .take($state.snapshot(choices.order), count, signal, (ready) => (made = ready))
      .then((ready) => signal.aborted || (puzzles = ready))
      .catch((error: unknown) => signal.aborted || (failure = errorText(error)))
      .finally(() => signal.aborted || (made = undefined));
    return () => controller.abort();
  });

  const printed = $derived(puzzlesToPrint(puzzles, choices, { isNew, seed: source.seed }));
  const booklet = $derived<Booklet>({ ...settingsOf(choices), puzzles: printed });

  $effect(() => {
    if (choices.answers && printed.length > 0) void call('print.answersShown', printed);
  });

  const ready = $derived(made === undefined && !failure && printed.length > 0);

  const isKept = $derived(news?.text === t('print.kept'));

  const status = $derived.by(() => {
    if (isBusy) return printing ? '' : t('print.saving');
    if (made !== undefined)
      return t(isNew ? 'print.making' : 'print.rating', { number: made + 1, count });
    if (chosen.length > given.length) return t('print.tooMany', { count: given.length });
    const improper = puzzles.filter(({ solution }) => !solution).length;
    return improper === 0 ? '' : t('print.improper', { count: improper });
  });

  /** News of a save is about the booklet as it then was. */
  $effect(() => {
    void booklet;
    news = undefined;
  });

  /** The work gives its news, if it has any. */
  async function report(work: () => Promise<string | undefined>): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    news = undefined;
    try {
      const text = await work();
      news = text ? { text } : undefined;
    } catch (error) {
      news = { text: errorText(error), problem: true };
    } finally {
      isBusy = false;
      printing = undefined;
    }
  }

  async function print(): Promise<string | undefined> {
    printing = booklet;
    await tick();
    await document.fonts.ready;
    return (await call('print.toPrinter', booklet.paper)) ? t('print.sent') : undefined;
  }

  const save = (): Promise<string | undefined> =>
    savePdf(booklet, choices.answers && choices.answersPlace === 'file');

  async function checkAndSave(): Promise<string | undefined> {
    const warning = await call('print.fontWarning', [
      booklet.title,
      ...printed.map(({ name = '' }) => name),
    ]);
    if (!warning) return save();
    fontWarning = t(warning);
    return undefined;
  }
</script>

<Dialog
  title={t(given.length === 1 ? 'print.title.one' : 'print.title.booklet')}
  width="56rem"
  onclose={props.onclose}
>
  <div class="columns">
    <div class="options stack">
      <PuzzleOptions
        bind:choices
        given={given.length}
        {canRearrange}
        onshuffle={() => (source = new PuzzleSource(given))}
      />
      <PageOptions bind:choices {switches} />
    </div>
    <section class="preview" aria-label={t('print.preview')} aria-busy={made !== undefined}>
      {#if failure}
        <EmptyState title={t('print.notReady')} message={failure}>
          <button onclick={() => (source = new PuzzleSource(given))}>
            {t('control.tryAgain')}
          </button>
        </EmptyState>
      {:else if printed.length === 0}
        <EmptyState title={t('print.settingPages')} busy />
      {:else}
        <Preview {booklet} />
      {/if}
    </section>
  </div>
  {#snippet actions()}
    <p role="status" class={['small', news?.problem ? 'problem' : 'soft']}>
      {news?.text ?? status}
    </p>
    {#if given.length !== 1 || choices.classSet}
      <button
        disabled={!ready}
        aria-disabled={isBusy || isKept}
        onclick={() => isKept || report(() => keepInLibrary(booklet))}
      >
        {t('print.keep')}
      </button>
    {/if}
    <button disabled={!ready} aria-disabled={isBusy} onclick={() => report(checkAndSave)}>
      {t('print.savePdf')}
    </button>
    <button class="primary" disabled={!ready} aria-disabled={isBusy} onclick={() => report(print)}>
      {t('print.print')}
    </button>
  {/snippet}
</Dialog>

{#if fontWarning}
  <Confirm
    title={t('print.missing.title')}
    message={fontWarning}
    action={t('print.missing.saveAnyway')}
    onconfirm={() => report(save)}
    onclose={() => (fontWarning = undefined)}
  />
{/if}

{#if printing}<Printout booklet={printing} />{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 23rem) minmax(0, 1fr);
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
    height: min(40rem, 100vh - 2 * var(--margin) - 10.5rem);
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
