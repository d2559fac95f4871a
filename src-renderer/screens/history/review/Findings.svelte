<script lang="ts" module>
  /** Mistakes and stalls are counted from 0. */
  export type Finding = 'time' | 'hints' | `mistake ${number}` | `stall ${number}`;
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GameRecord } from '../../../../src-shared/game/record.ts';
  import { lengthOf, type Review, type Wait } from '../../../../src-shared/history/review.ts';
  import { symbolOf } from '../../../../src-shared/puzzle/cells.ts';
  import type { Hint } from '../../../../src-shared/puzzle/hint.ts';
  import type { Marks } from '../../../../src-shared/puzzle/marks.ts';
  import type { TechniqueId } from '../../../../src-shared/puzzle/techniques.ts';
  import { paragraph, t } from '../../../../src-shared/text/index.ts';
  import { cellText } from '../../../../src-shared/text/places.ts';
  import { clockText } from '../../../../src-shared/text/wording.ts';
  import StepReasoning from '../../../assist/StepReasoning.svelte';

  interface Props {
    record: GameRecord;
    review: Review;
    /** The easiest move at each stall, once they have been found. */
    easiest: readonly Hint[] | undefined;
    problem: string | undefined;
    chosen: Finding | undefined;
    /** The frame on show. */
    frame: number;
    onchoose: (finding: Finding, frame: number) => void;
    onlight: (marks: Marks | undefined) => void;
    onlearn: (technique: TechniqueId) => void;
  }

  const { record, review, easiest, problem, chosen, frame, onchoose, onlight, onlearn }: Props =
    $props();

  const { layout, frames, blanks, stalls, mistakes, hints, filledIn, msByCell } = $derived(review);
  const last = $derived(frames.length - 1);
  const slowest = $derived(msByCell.indexOf(Math.max(...msByCell)));
  const paceWords = $derived.by(() => {
    // Digits that hints placed say nothing about the player's pace.
    if (stalls.length === 0)
      return t(hints.length > 0 ? 'review.time.noStall' : 'review.time.steady');
    const stalled = clockText(stalls.reduce((sum, stall) => sum + lengthOf(stall), 0));
    return t('review.time.stalls', {
      count: stalls.length,
      stalled,
      time: clockText(record.elapsedMs),
    });
  });

  const timeAt = (at: number): string => clockText(frames[at].atMs);

  /** The first finding is open on arrival, when the review must be seen from its top. */
  function bringIntoView(details: Element): void {
    const item = details.parentElement;
    if (chosen !== 'time' || item?.contains(document.activeElement))
      item?.scrollIntoView({ block: 'nearest' });
  }

  function easiestWords(hint: Hint | undefined): string {
    if (!hint) return problem ?? t('review.stall.searching');
    return hint.kind === 'step'
      ? t('review.stall.easiest', { technique: t(`technique.${hint.step.technique}`) })
      : t('review.stall.noMove');
  }

  function endingWords({ endedBy, toMs }: Wait): string {
    if (!endedBy) return t('review.stall.gaveUp');
    if (filledIn > 0 && toMs === frames[last].atMs) return t('review.stall.filledIn');
    const byHint = hints.some((at) => frames[at].atMs === toMs);
    const values = { digit: symbolOf(endedBy.digit), cell: cellText(layout, endedBy.cell) };
    return t(byHint ? 'review.stall.hinted' : 'review.stall.next', values);
  }
</script>

{#snippet item(finding: Finding, at: number, title: string, summary: string, details: Snippet)}
  <li class={{ open: chosen === finding }}>
    <button aria-expanded={chosen === finding} onclick={() => onchoose(finding, at)}>
      <strong>{title}</strong>
      <span class="soft small">{summary}</span>
    </button>
    {#if chosen === finding}
      <div class="details stack small" {@attach bringIntoView}>{@render details()}</div>
    {/if}
  </li>
{/snippet}

<ul class="stack" aria-label={t('review.findings')}>
  {#snippet time()}
    <p>
      {msByCell[slowest] > 0
        ? t('review.time.slowest', {
            cell: cellText(layout, slowest),
            time: clockText(msByCell[slowest]),
          })
        : t('review.time.nothing')}
    </p>
  {/snippet}
  {@render item('time', last, t('review.time.title'), paceWords, time)}

  {#if hints.length > 0}
    {#snippet times()}
      <div class="times cluster figures">
        {#each hints as at (at)}
          <button
            class="compact"
            aria-label={t('review.hints.at', { time: timeAt(at), move: at })}
            aria-pressed={at === frame}
            onclick={() => onchoose('hints', at)}
          >
            {timeAt(at)}
          </button>
        {/each}
      </div>
    {/snippet}
    {@render item(
      'hints',
      hints[0],
      t('review.hints.title', { count: hints.length }),
      t('review.hints.summary', {
        digits: frames[last].hinted.length,
        blanks,
        count: hints.length,
      }),
      times,
    )}
  {:else}
    <li class="plain">
      <strong>
        {t(record.help.includes('hint') ? 'review.hints.unapplied' : 'review.hints.none')}
      </strong>
    </li>
  {/if}

  {#if filledIn > 0}
    <li class="plain"><strong>{t('review.filledIn', { count: filledIn })}</strong></li>
  {/if}

  {#each mistakes as mistake, index (mistake)}
    {const digit = $derived(symbolOf(mistake.digit))}
    {#snippet outcome()}
      {const answer = $derived(record.solution[mistake.cell])}
      <p>
        {mistake.fixedAtMs === null
          ? t('review.mistake.kept', { answer, digit })
          : t('review.mistake.fixed', { answer, digit, time: clockText(mistake.fixedAtMs) })}
      </p>
    {/snippet}
    {@render item(
      `mistake ${index}`,
      mistake.frame,
      t('review.mistake.title', { number: index + 1, time: timeAt(mistake.frame) }),
      t('review.mistake.summary', { digit, cell: cellText(layout, mistake.cell) }),
      outcome,
    )}
  {:else}
    <li class="plain"><strong>{t('review.mistakes.none')}</strong></li>
  {/each}

  {#each stalls as stall, index (stall.frame)}
    {const hint = $derived(easiest?.[index])}
    {const wrong = $derived(frames[stall.frame].wrong.length)}
    {#snippet move()}
      {#if hint?.kind === 'step'}
        {const { step } = $derived(hint)}
        <StepReasoning {layout} {step} {onlight}>
          <button class="compact" onclick={() => onlearn(step.technique)}>{t('hint.learn')}</button>
        </StepReasoning>
      {/if}
      <p class="soft">
        {paragraph([wrong > 0 && t('review.stall.wrong', { count: wrong }), endingWords(stall)])}
      </p>
    {/snippet}
    {@render item(
      `stall ${index}`,
      stall.frame,
      t('review.stall.title', {
        length: clockText(lengthOf(stall)),
        time: clockText(stall.fromMs),
      }),
      easiestWords(hint),
      move,
    )}
  {/each}
</ul>

<style>
  ul {
    gap: 0.4rem;
    padding: 0;
    list-style: none;
  }

  li {
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--card);
  }

  .open {
    border-color: var(--pen);
    box-shadow: inset 0 0 0 1px var(--pen);
  }

  li > button,
  .plain {
    padding: 0.5rem 0.8rem;
  }

  li > button {
    flex-direction: column;
    align-items: start;
    gap: 0;
    width: 100%;
    border: 0;
    background: none;
    font-weight: 400;
    line-height: 1.3;
    text-align: left;
    white-space: normal;
  }

  strong {
    font-weight: 600;
  }

  .times {
    gap: 0.3rem;
  }

  .details {
    gap: 0.35rem;
    padding: 0 0.8rem 0.7rem;
  }
</style>
