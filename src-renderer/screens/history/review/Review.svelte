<script lang="ts">
  import { reviewOf, type PlayedGame } from '../../../../src-shared/history/review.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { clockText } from '../../../../src-shared/text/wording.ts';
  import Board from '../../../board/Board.svelte';
  import { moveWords } from '../../../board/speech.ts';
  import { call } from '../../../services/api.ts';
  import { dayText } from '../../../services/dates.ts';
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

  let frame = $derived(moves.length);
  /** Undefined while the player is scrubbing. */
  let finding = $state<Finding | undefined>('time');

  const scene = $derived.by(() => {
    if (finding === 'time') return timeScene(review);
    const step = typeof finding === 'number' && easiest.value?.[finding];
    return step ? stepScene(review, frame, step) : moveScene(game, review, frame);
  });

  const frameWords = $derived.by(() => {
    if (frame === 0) return 'The puzzle as it was given.';
    const seen = { board: review.frames[frame].board, solution: record.solution };
    return `Move ${frame} of ${moves.length}: ${moveWords(review.layout, moves[frame - 1], seen, 'at-once')}`;
  });

  function scrubTo(to: number): void {
    [frame, finding] = [to, undefined];
  }

  function show(chosen: Finding): void {
    finding = chosen;
    if (chosen === 'time') frame = moves.length;
    else frame = (chosen === 'mistake' ? review.firstMistake : review.stalls[chosen])?.frame ?? 0;
  }
</script>

<BoardLayout caption={scene.caption} panelWidth="23rem">
  {#snippet board()}<Board
      layout={review.layout}
      cells={scene.cells}
      marks={scene.marks}
    />{/snippet}

  <div>
    <h1 tabindex="-1" {@attach (heading) => heading.focus()}>Review</h1>
    <p class="soft">
      {t(`level.${record.level}`)}, {record.status === 'won' ? 'finished in' : 'given up after'}
      {clockText(record.elapsedMs)}, {dayText(record.day)}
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
    steps={easiest.value}
    problem={easiest.problem}
    chosen={finding}
    onchoose={show}
  />

  {#snippet footer()}
    <div class="row">
      <button onclick={onback}>Back to History</button>
      <button class="primary" onclick={() => replay(record)}>Replay</button>
    </div>
  {/snippet}
</BoardLayout>

<style>
  h1 {
    outline: none;
  }
</style>
