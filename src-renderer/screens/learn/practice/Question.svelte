<!-- @component A position to find a technique in: for practice, review, placement and retries. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isPlacing, type Exercise } from '../../../../src-shared/course/exercise.ts';
  import { whyUnreached } from '../../../../src-shared/course/judge.ts';
  import type { Skill } from '../../../../src-shared/course/lessons.ts';
  import { marksOf, whereMarksOf } from '../../../../src-shared/logic/marks.ts';
  import { toned } from '../../../../src-shared/logic/toned.ts';
  import { layoutFor } from '../../../../src-shared/puzzle/board-text.ts';
  import type { Digit } from '../../../../src-shared/puzzle/cells.ts';
  import type { Marks } from '../../../../src-shared/puzzle/marks.ts';
  import { sentencesOf } from '../../../../src-shared/text/hints/reasoning.ts';
  import { whereToLook } from '../../../../src-shared/text/hints/where-to-look.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { message } from '../../../../src-shared/text/message.ts';
  import AdviceCard from '../../../assist/AdviceCard.svelte';
  import { candidateGridCells, needsCandidates } from '../../../assist/candidate-cells.ts';
  import KeyButton from '../../../assist/KeyButton.svelte';
  import Reasoning from '../../../assist/Reasoning.svelte';
  import Board from '../../../board/Board.svelte';
  import DigitPad from '../../../board/DigitPad.svelte';
  import { digitOf, holdsCommand, letterOf } from '../../../board/keys.ts';
  import type { Selection } from '../../../board/selection.ts';
  import BoardLayout from '../../../ui/BoardLayout.svelte';
  import { isScreenKey } from '../../../ui/focus.ts';
  import Sentence from '../../../ui/Sentence.svelte';
  import type { Coming } from '../coming.svelte.ts';
  import { takeEnter } from '../enter-key.ts';
  import { isFocusLost } from '../focus-lost.ts';
  import { digitIn, highlighted, type Highlight } from '../highlight.ts';
  import Pending from '../Pending.svelte';
  import { Attempt } from './attempt.svelte.ts';
  import HighlightPicker from './HighlightPicker.svelte';

  interface Props {
    skill: Skill;
    coming: Coming<Exercise>;
    heading: Snippet;
    /** How far the learner has got, in a few words. */
    tally?: string;
    nextLabel: string;
    /** Once for a position: whether it was found at the first try, with no help. */
    onresult: (isScored: boolean) => void;
    onnext: () => void;
  }

  const { skill, coming, heading, tally, nextLabel, onresult, onnext }: Props = $props();

  const exercise = $derived(coming.current);
  const attempt = $derived(exercise && new Attempt(exercise, onresult));
  const layout = $derived(layoutFor(exercise ?? {}));
  const hasCandidates = $derived(exercise !== undefined && needsCandidates(exercise.step));
  const ending = $derived(attempt?.ending);

  let selection = $state.raw<Selection>([]);
  let highlight = $state<Highlight>(0);
  let lit = $state.raw<Marks>();
  let reasoning = $state<Reasoning>();

  let grid = $state<Board>();
  let nextButton = $state<HTMLButtonElement>();

  // The last position's board may have taken the keyboard away with it, and so may the controls
  // that an ending removes or disables.
  $effect(() => {
    const target = ending ? nextButton : grid;
    if (isFocusLost()) target?.focus();
  });

  $effect.pre(() => {
    if (!exercise) [selection, highlight] = [[], 0];
  });

  const marks = $derived.by(() => {
    if (ending) return lit ?? marksOf(layout, ending.step);
    const where = attempt?.isNudged ? whereMarksOf(layout, attempt.exercise.step) : undefined;
    const shown = attempt?.objection?.marks ?? where;
    const struck = toned('remove', attempt?.struck ?? []);
    return { ...shown, candidates: [...(shown?.candidates ?? []), ...struck] };
  });

  const sentences = $derived.by(() => {
    if (!ending) return [];
    const missed = attempt?.missed && whyUnreached(layout, ending.step, attempt.missed);
    return [...(missed ? [{ text: missed }] : []), ...sentencesOf(layout, ending.step)];
  });

  function answer(digit: Digit | undefined): void {
    if (!attempt || !digit || digit > layout.size) return;
    if (selection.length === 0) attempt.objection = { text: t('practice.pickCell') };
    else attempt.answer({ cell: selection[0], digit });
  }

  /** The next board takes the keyboard, or a second Enter would skip it. */
  function goOn(): void {
    if (ending) nextButton?.blur();
    onnext();
  }

  function press(event: KeyboardEvent): void {
    if (!isScreenKey(event) || holdsCommand(event)) return;
    if (ending && takeEnter(event)) onnext();
    else if (letterOf(event) === 'h') attempt?.help();
    else if (event.key === ',' || event.key === '.') reasoning?.turn(event.key === ',' ? -1 : 1);
    else answer(digitOf(event, layout.size));
  }
</script>

<svelte:window onkeydown={press} />

<BoardLayout panelWidth="23rem">
  {#snippet board()}
    {#if exercise}
      {const cells = $derived(
        candidateGridCells(layout, exercise.givens, exercise.position, hasCandidates),
      )}
      <Board
        bind:this={grid}
        {layout}
        coordinates="numbers"
        cells={highlighted(cells, ending ? 0 : highlight)}
        highlightDigit={ending ? 0 : digitIn(highlight)}
        {marks}
        select="one"
        bind:selection
        onnote={(note) => attempt?.answer(note)}
      />
    {:else}
      <Pending {coming} />
    {/if}
  {/snippet}

  {@render heading()}
  <div class={['stack', 'advice', { ended: ending }]} role="status">
    {#if ending}
      <AdviceCard
        title={t(ending.outcome === 'shown' ? 'practice.shown' : 'practice.found')}
        kicker={ending.outcome === 'scored' ? tally : t('practice.notCounted')}
        mood={ending.outcome === 'shown' ? undefined : 'good'}
      >
        <Reasoning bind:this={reasoning} {sentences} onlight={(link) => (lit = link)}>
          <KeyButton {layout} step={ending.step} />
        </Reasoning>
      </AdviceCard>
    {:else if attempt}
      <AdviceCard title={t('practice.find')} kicker={tally}>
        {#if attempt.objection}
          <p><strong>{attempt.objection.text}</strong></p>
          {#if attempt.isSettled}<p class="soft small aside">{t('practice.keepLooking')}</p>{/if}
        {:else if attempt.isNudged || attempt.struck.length > 0}
          {#if attempt.struck.length > 0}<p>
              <strong>{t('practice.oneFound', { count: attempt.answersLeft })}</strong>
            </p>{/if}
          {#if attempt.isNudged}<p>{whereToLook(layout, attempt.exercise.step)}</p>{/if}
        {:else}
          <p>{t(`lesson.${skill}.summary`)}</p>
          <p>
            <strong>
              {isPlacing(attempt.exercise)
                ? t('practice.place')
                : t('practice.remove', { count: attempt.answersLeft })}
            </strong>
          </p>
          <p class="soft small aside"><Sentence message={message('practice.keys')} /></p>
        {/if}
      </AdviceCard>
    {/if}
  </div>

  {#snippet footer()}
    {#if !ending}
      <HighlightPicker bind:highlight size={layout.size} {hasCandidates} />
      <DigitPad {layout} compact disabled={!exercise} ondigit={answer} />
    {/if}
    <div class="row">
      <button disabled={!attempt || Boolean(ending)} onclick={() => attempt?.help()}>
        {t(attempt?.isNudged ? 'hint.next.show' : 'hint.look.title')}
      </button>
      <button bind:this={nextButton} class={{ primary: ending }} onclick={goOn}>
        {nextLabel}
      </button>
    </div>
  {/snippet}
</BoardLayout>

<style>
  /* Reasoning takes more pages rather than scroll. */
  .ended {
    min-height: 0;
  }

  /* With large text in a low window, the card keeps to what must be read. */
  @media (height < 600px) {
    :global([data-text-size^='large']) .advice:not(.ended) p {
      font-size: calc(1.1rem / var(--text-scale));
      line-height: 1.2;
    }

    :global([data-text-size^='large']) .aside {
      display: none;
    }
  }
</style>
