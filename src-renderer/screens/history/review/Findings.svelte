<script lang="ts" module>
  /** A number is that of a stall. */
  export type Finding = 'time' | 'mistake' | number;
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GameRecord } from '../../../../src-shared/game/record.ts';
  import { lengthOf, type Review } from '../../../../src-shared/history/review.ts';
  import type { Step } from '../../../../src-shared/puzzle/step.ts';
  import { reasoningOf } from '../../../../src-shared/text/hints/reasoning.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { cellText } from '../../../../src-shared/text/places.ts';
  import { clockText, counted } from '../../../../src-shared/text/wording.ts';
  import { go } from '../../../services/navigation.svelte.ts';

  interface Props {
    record: GameRecord;
    review: Review;
    /** The easiest move at each stall, once they have been found. */
    steps: readonly (Step | null)[] | undefined;
    problem: string | undefined;
    chosen: Finding | undefined;
    onchoose: (finding: Finding) => void;
  }

  const { record, review, steps, problem, chosen, onchoose }: Props = $props();

  const { layout, frames, stalls, firstMistake, msByCell } = $derived(review);
  const stalledMs = $derived(stalls.reduce((sum, stall) => sum + lengthOf(stall), 0));
  const slowest = $derived(msByCell.indexOf(Math.max(...msByCell)));

  const bringIntoView = (details: Element): void =>
    void details.parentElement?.scrollIntoView({ block: 'nearest' });

  function easiestWords(index: number): string {
    if (!steps) return problem ?? 'Finding the easiest move…';
    const step = steps[index];
    return step
      ? `Easiest move: ${t(`technique.${step.technique}`)}`
      : 'Nonet finds no move by logic here';
  }
</script>

{#snippet item(finding: Finding, title: string, summary: string, details: Snippet)}
  <li class={{ open: chosen === finding }}>
    <button aria-expanded={chosen === finding} onclick={() => onchoose(finding)}>
      <strong>{title}</strong>
      <span class="soft small">{summary}</span>
    </button>
    {#if chosen === finding}<div class="details stack small" {@attach bringIntoView}>
        {@render details()}
      </div>{/if}
  </li>
{/snippet}

<ul class="stack" aria-label="Findings">
  {#snippet time()}
    {#if msByCell[slowest] > 0}
      <p>The slowest cell was {cellText(layout, slowest)}, at {clockText(msByCell[slowest])}.</p>
    {:else}
      <p>No right digit was placed.</p>
    {/if}
  {/snippet}
  {@render item(
    'time',
    'Where the time went',
    stalls.length > 0
      ? `${counted(stalls.length, 'long stall')} took ${clockText(stalledMs)} of ${clockText(record.elapsedMs)}`
      : 'A steady pace, with no long stall',
    time,
  )}

  {#if firstMistake}
    {const { frame, cell, digit, fixedAtMs } = $derived(firstMistake)}
    {#snippet mistake()}
      <p>
        That cell holds {record.solution[cell]}. The {digit}
        {fixedAtMs === null ? 'stayed to the end' : `stayed until ${clockText(fixedAtMs)}`}.
      </p>
    {/snippet}
    {@render item(
      'mistake',
      `First mistake, at ${clockText(frames[frame].atMs)}`,
      `${digit} in ${cellText(layout, cell)}`,
      mistake,
    )}
  {:else}
    <li class="plain"><strong>No mistakes</strong></li>
  {/if}

  {#each stalls as stall, index (stall.frame)}
    {const step = $derived(steps?.[index])}
    {const wrong = $derived(frames[stall.frame].wrong.length)}
    {#snippet easiest()}
      {#if step}
        {#each reasoningOf(layout, step) as thought, line (line)}<p>{thought}</p>{/each}
      {/if}
      <p class="soft">
        {#if wrong > 0}Your board also had {counted(wrong, 'wrong digit')}.{/if}
        {stall.endedBy
          ? `Your next right digit was ${stall.endedBy.digit} in ${cellText(layout, stall.endedBy.cell)}.`
          : 'This is where you gave up.'}
      </p>
      {#if step}
        <div>
          <button class="compact" onclick={() => go('learn', { page: step.technique })}>
            Learn this
          </button>
        </div>
      {/if}
    {/snippet}
    {@render item(
      index,
      `Stalled for ${clockText(lengthOf(stall))}, from ${clockText(stall.fromMs)}`,
      easiestWords(index),
      easiest,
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

  .details {
    gap: 0.35rem;
    padding: 0 0.8rem 0.7rem;
  }
</style>
