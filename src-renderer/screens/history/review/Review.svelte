<script lang="ts" module>
  /** Where the review was when a lesson was opened from it, to come back to. */
  let left: { id: number; finding: Finding | undefined; frame: number } | undefined;
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { reviewOf, type PlayedGame } from '../../../../src-shared/history/review.ts';
  import type { Marks } from '../../../../src-shared/puzzle/marks.ts';
  import type { TechniqueId } from '../../../../src-shared/puzzle/techniques.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { clockText } from '../../../../src-shared/text/wording.ts';
  import Board from '../../../board/Board.svelte';
  import { moveWords } from '../../../board/speech.ts';
  import LessonSuggestion from '../../../course/LessonSuggestion.svelte';
  import { call } from '../../../services/api.ts';
  import { dayText } from '../../../services/dates.ts';
  import { gameName } from '../../../services/game-names.ts';
  import { goToLesson, type Arrivals } from '../../../services/navigation.svelte.ts';
  import BoardLayout from '../../../ui/BoardLayout.svelte';
  import { asked } from '../asked.svelte.ts';
  import { replay } from '../replay.ts';
  import Findings, { type Finding } from './Findings.svelte';
  import { moveScene, stepScene, timeScene } from './scene.ts';
  import Scrubber from './Scrubber.svelte';
  import Timeline from './Timeline.svelte';

  const { game, onback }: { game: PlayedGame; onback: () => void } = $props();

  const { record, moves } = $derived(game);
  const review = $derived(reviewOf(game));
  const easiest = asked(async () =>
    review.stalls.length > 0 ? call('history.easiestMoves', { id: record.id }) : [],
  );

  const stuck = asked(() => call('learn.stuckPoints', record.id));

  const resumed = untrack(() => (left?.id === record.id ? left : undefined));
  left = undefined;

  let frame = $derived(resumed?.frame ?? moves.length);
  /** Undefined while the player is scrubbing. */
  let finding = $state<Finding | undefined>(resumed?.finding ?? 'time');
  let lit = $state.raw<Marks>();

  const scene = $derived.by(() => {
    if (finding === 'time') return timeScene(review);
    const hint = easiest.value?.find((_, index) => finding === `stall ${index}`);
    return hint?.kind === 'step' ? stepScene(review, frame, hint) : moveScene(game, review, frame);
  });

  const frameWords = $derived.by(() => {
    if (frame === 0) return t('review.start');
    const move = moves[frame - 1];
    const seen = { board: review.frames[frame].board, solution: record.solution };
    const what = moveWords(review.layout, move, seen, 'at-once');
    return t('review.move', { move: frame, moves: moves.length, kind: move.kind, what });
  });

  function show(chosen: Finding | undefined, at: number): void {
    [finding, frame] = [chosen, at];
  }

  const scrubTo = (to: number): void => show(undefined, to);

  function learn(lesson: TechniqueId | Arrivals['learn']): void {
    left = { id: record.id, finding, frame };
    goToLesson(lesson, { review: record.id });
  }
</script>

<BoardLayout caption={scene.caption} panelWidth="23rem">
  {#snippet board()}<Board
      layout={review.layout}
      cells={scene.cells}
      marks={lit ?? scene.marks}
    />{/snippet}

  <div>
    <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{t('review.title')}</h1>
    <p class="soft">
      {t('review.subtitle', {
        level: gameName(record),
        status: record.status,
        time: clockText(record.elapsedMs),
        day: dayText(record.day),
      })}
    </p>
  </div>
  <Timeline {review} elapsedMs={record.elapsedMs} {frame} onscrub={scrubTo} />
  <Scrubber
    {frame}
    last={moves.length}
    words={frameWords}
    held={finding !== undefined}
    onscrub={scrubTo}
  />
  <Findings
    {record}
    {review}
    easiest={easiest.value}
    problem={easiest.problem}
    chosen={finding}
    {frame}
    onchoose={show}
    onlight={(marks) => (lit = marks)}
    onlearn={learn}
  />
  {#each stuck.value?.slice(0, 2) ?? [] as point (point.technique)}
    <LessonSuggestion game={record.id} {point} onopen={learn} />
  {/each}

  {#snippet footer()}
    <div class="row">
      <button onclick={onback}>{t('review.back')}</button>
      <button class="primary" onclick={() => replay(record)}>{t('review.replay')}</button>
    </div>
  {/snippet}
</BoardLayout>

<style>
  h1 {
    outline: none;
  }
</style>
