<!-- @component A lesson's last part. The puzzle is played on Play, as any other game is. -->
<script lang="ts">
  import { lessonAfter, type Skill } from '../../../src-shared/course/lessons.ts';
  import { layoutFor } from '../../../src-shared/puzzle/board-text.ts';
  import { LESSON_TITLE } from '../../../src-shared/stored-names.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import AdviceCard from '../../assist/AdviceCard.svelte';
  import Board from '../../board/Board.svelte';
  import { plainCells } from '../../board/cell-view.ts';
  import { follow, record } from '../../course/course.svelte.ts';
  import { call } from '../../services/api.ts';
  import { playPuzzle, resumeGame } from '../../services/start-game.ts';
  import BoardLayout from '../../ui/BoardLayout.svelte';
  import { Coming } from './coming.svelte.ts';
  import { takeEnter } from './enter-key.ts';
  import LessonHeading from './LessonHeading.svelte';
  import Pending from './Pending.svelte';

  const { skill }: { skill: Skill } = $props();

  const coming = new Coming(() => call('learn.puzzle', skill));
  const puzzle = $derived(coming.current);

  async function play(): Promise<void> {
    if (!puzzle) return;
    if (puzzle.game) return resumeGame(puzzle.game);
    const lesson = skill;
    const title = LESSON_TITLE + lesson;
    await record([lesson], { type: 'playing', game: await playPuzzle({ ...puzzle.board, title }) });
  }

  async function moveOn(): Promise<void> {
    const lesson = skill;
    await record([lesson], { type: 'finished' });
    follow(lessonAfter(lesson));
  }
</script>

<svelte:window onkeydown={(event) => takeEnter(event) && play()} />

<BoardLayout panelWidth="23rem">
  {#snippet board()}
    {#if puzzle}
      {const layout = $derived(layoutFor(puzzle.board))}
      <Board
        {layout}
        coordinates="numbers"
        cells={plainCells(layout, puzzle.board.givens, puzzle.board.digits)}
      />
    {:else}
      <Pending {coming} />
    {/if}
  {/snippet}

  <LessonHeading {skill} part="puzzle" />
  <div role="status">
    <AdviceCard title={t('course.puzzle.title')} aside>
      <p>{t('course.puzzle.about')}</p>
      <p class="soft">{t('course.puzzle.help')}</p>
    </AdviceCard>
  </div>

  {#snippet footer()}
    <div class="row">
      <button onclick={moveOn}>{t('course.puzzle.skip')}</button>
      <button class="primary" disabled={!puzzle} onclick={play}>
        {t(puzzle?.game ? 'course.puzzle.resume' : 'course.puzzle.play')}
      </button>
    </div>
  {/snippet}
</BoardLayout>
