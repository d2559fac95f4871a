<!-- @component A lesson, a sentence at a time beside its board. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { bitOf, maskOf } from '../../../../src-shared/puzzle/candidates.ts';
  import type { Digit } from '../../../../src-shared/puzzle/cells.ts';
  import type { Marks } from '../../../../src-shared/puzzle/marks.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { message } from '../../../../src-shared/text/message.ts';
  import AdviceCard from '../../../assist/AdviceCard.svelte';
  import MarksKey from '../../../assist/MarksKey.svelte';
  import Board from '../../../board/Board.svelte';
  import type { CellView } from '../../../board/cell-view.ts';
  import DigitPad from '../../../board/DigitPad.svelte';
  import { digitOf } from '../../../board/keys.ts';
  import BoardLayout from '../../../ui/BoardLayout.svelte';
  import { isScreenKey } from '../../../ui/focus.ts';
  import Sentence from '../../../ui/Sentence.svelte';
  import { takeEnter } from '../enter-key.ts';
  import { isFocusLost } from '../focus-lost.ts';
  import { digitIn, highlighted } from '../highlight.ts';
  import type { Slide } from './slide.ts';

  interface Props {
    /** None until their boards have been made; `pending` stands in meanwhile. */
    slides: readonly Slide[];
    pending?: Snippet;
    heading: Snippet;
    /** Another way on from the last slide. */
    otherEnd?: Snippet;
    endLabel: string;
    /** The last slide has been reached. */
    onread: () => void;
    onend: () => void;
  }

  const { slides, pending, heading, otherEnd, endLabel, onread, onend }: Props = $props();

  let at = $state(0);
  /** The task's right digits so far, and the wrong one last tried. */
  let entered = $state(0);
  let wrong = $state<Digit>(0);

  const slide = $derived(slides.at(at));
  const task = $derived(slide?.task);
  const isLast = $derived(at === slides.length - 1);
  const isAsking = $derived(task !== undefined && entered !== maskOf(task.digits));
  const objection = $derived(wrong ? task?.objectionTo(wrong) : undefined);

  let nextButton = $state<HTMLButtonElement>();

  // Back is disabled on the first slide, and the digits once the task is done.
  $effect(() => {
    void [at, isAsking];
    if (isFocusLost()) nextButton?.focus();
  });

  function withEntry(view: CellView, cell: number): CellView {
    if (cell !== task?.cell) return view;
    if (task.entry === 'notes') return { ...view, candidates: entered };
    if (task.entry === 'strike') return { ...view, candidates: (view.candidates ?? 0) & ~entered };
    return { digit: entered ? task.digits[0] : wrong, wrong: wrong > 0 };
  }

  const marks = $derived.by((): Marks | undefined => {
    if (!task) return slide?.marks;
    const shown = objection?.marks ?? slide?.marks;
    const own = { cell: task.cell, tone: isAsking ? 'focus' : 'place' } as const;
    return {
      ...shown,
      cells: [...(shown?.cells ?? []).filter(({ cell }) => cell !== own.cell), own],
    };
  });

  function answer(digit: Digit | undefined): void {
    if (!task || !digit || !isAsking) return;
    wrong = task.digits.includes(digit) ? 0 : digit;
    if (!wrong) entered |= bitOf(digit);
  }

  function turn(by: 1 | -1): void {
    if (!slides[at + by]) return;
    [at, entered, wrong] = [at + by, 0, 0];
    if (isLast) onread();
  }

  const goOn = (): void => (isLast ? onend() : turn(1));

  function press(event: KeyboardEvent): void {
    if (!isScreenKey(event) || event.altKey) return;
    // On the board, the arrows move a screen reader's cursor.
    const isOnBoard = event.target instanceof Element && event.target.role === 'gridcell';
    if (digitOf(event) !== undefined) answer(digitOf(event));
    else if (takeEnter(event)) goOn();
    else if (event.key === 'ArrowRight' && !isOnBoard) turn(1);
    else if (event.key === 'ArrowLeft' && !isOnBoard) turn(-1);
  }
</script>

<svelte:window onkeydown={press} />

<BoardLayout panelWidth="23rem">
  {#snippet board()}
    {#if slide}
      <Board
        layout={slide.layout}
        coordinates="numbers"
        cells={highlighted(slide.cells.map(withEntry), slide.highlight)}
        highlightDigit={digitIn(slide.highlight)}
        {marks}
      />
    {:else}
      {@render pending?.()}
    {/if}
  {/snippet}

  {@render heading()}
  <div role="status">
    {#if slide}
      <AdviceCard
        title={slide.title}
        kicker={t('course.slide', { at: at + 1, count: slides.length })}
        mood={task && !isAsking ? 'good' : undefined}
      >
        <p class="sentence">{slide.text}</p>
        {#if slide.note}<p class="soft">{slide.note}</p>{/if}
        {#if task}
          <p><strong>{objection?.text ?? (isAsking ? task.question : task.praise)}</strong></p>
        {/if}
        {#if slide.keyTo}<MarksKey layout={slide.layout} step={slide.keyTo} drawn={marks} />{/if}
      </AdviceCard>
    {/if}
  </div>
  {#if at === 0}<p class="soft small"><Sentence message={message('course.slideKeys')} /></p>{/if}

  {#snippet footer()}
    {#if slide && task}
      <DigitPad layout={slide.layout} compact ondigit={answer} disabled={!isAsking} />
    {:else if isLast}
      {@render otherEnd?.()}
    {/if}
    <div class="row">
      <button disabled={at === 0} onclick={() => turn(-1)}>{t('course.back')}</button>
      <button
        bind:this={nextButton}
        class={{ primary: !isAsking }}
        disabled={!slide}
        onclick={goOn}
      >
        {isLast ? endLabel : t('course.next')}
      </button>
    </div>
  {/snippet}
</BoardLayout>

<style>
  .sentence {
    font-size: 1.1rem;
  }
</style>
