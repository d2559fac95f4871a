<!-- @component The rules for a first-timer: find the missing digit of a row, a column and a box. -->
<script lang="ts">
  import { CELLS } from '../../../src-shared/classic/cells.ts';
  import { HOUSES } from '../../../src-shared/classic/houses.ts';
  import type { Digit } from '../../../src-shared/puzzle/cells.ts';
  import { CLASSIC } from '../../../src-shared/puzzle/layout.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { ADVICE, sectionOf } from '../../../src-shared/text/rules-of-play.ts';
  import AdviceCard from '../../assist/AdviceCard.svelte';
  import Board from '../../board/Board.svelte';
  import type { CellView } from '../../board/cell-view.ts';
  import DigitPad from '../../board/DigitPad.svelte';
  import { digitOf } from '../../board/keys.ts';
  import { go } from '../../services/navigation.svelte.ts';
  import BoardLayout from '../../ui/BoardLayout.svelte';
  import { isScreenKey } from '../../ui/focus.ts';
  import PageHeading from './PageHeading.svelte';

  const FINISHED =
    '537461892496283715128759463953812647781346259264975381849137526672598134315624978';
  const TASKS = [
    { kind: 'row', house: 1, gap: 13 },
    { kind: 'column', house: 16, gap: 52 },
    { kind: 'box', house: 24, gap: 64 },
  ] as const;

  let at = $state(0);
  let tried = $state(0);

  const task = $derived(TASKS.at(at));
  const isRight = $derived(task && tried === Number(FINISHED[task.gap]));
  const cells = $derived(
    CELLS.map((cell): CellView => {
      const digit = Number(FINISHED[cell]);
      if (!task) return { digit, style: 'given' };
      if (cell === task.gap) return { digit: tried, repeated: tried > 0 && !isRight };
      if (!HOUSES[task.house].includes(cell)) return { digit: 0 };
      return { digit, style: 'given', repeated: digit === tried };
    }),
  );

  function attempt(digit: Digit | undefined): void {
    if (digit !== undefined && !isRight) tried = digit;
  }

  function turn(by: number): void {
    at += by;
    tried = 0;
  }
</script>

<svelte:window onkeydown={(event) => isScreenKey(event) && attempt(digitOf(event))} />

<BoardLayout panelWidth="23rem">
  {#snippet board()}
    <Board
      layout={CLASSIC}
      {cells}
      marks={task && {
        houses: [{ house: task.house, tone: 'on' }],
        cells: [{ cell: task.gap, tone: isRight ? 'place' : 'focus' }],
      }}
    />
  {/snippet}

  <PageHeading title="The rules" subtitle={t('rules.goal')} />
  <div role="status">
    {#if task}
      <AdviceCard
        title={sectionOf(task.kind).title}
        kicker="Rule {at + 1} of {TASKS.length}"
        mood={isRight ? 'good' : undefined}
      >
        <p>{sectionOf(task.kind).text}</p>
        <p>
          <strong>
            {#if isRight}
              Yes! Now this {task.kind} has every digit from 1 to 9.
            {:else if tried}
              This {task.kind} already has its {tried}. Try another digit.
            {:else}
              Which digit is missing from this {task.kind}?
            {/if}
          </strong>
        </p>
      </AdviceCard>
    {:else}
      <AdviceCard title="That is all of them" mood="good">
        <p>This is a finished Sudoku. Every row, column and box holds 1 to 9, once each.</p>
      </AdviceCard>
    {/if}
  </div>
  {#if !task}
    {#each ADVICE.map(sectionOf) as { title, text } (title)}<p>
        <strong>{title}.</strong>
        {text}
      </p>{/each}
  {/if}

  {#snippet footer()}
    {#if task}<DigitPad layout={CLASSIC} compact ondigit={attempt} disabled={isRight} />{/if}
    <div class="row">
      <button disabled={at === 0} onclick={() => turn(-1)}>Back</button>
      {#if task}
        <button class={{ primary: isRight }} onclick={() => turn(1)}>Next</button>
      {:else}
        <button onclick={() => go('learn', { page: 'full-house' })}>First lesson</button>
        <button class="primary" onclick={() => go('play', { chooseLevel: true })}>Play</button>
      {/if}
    </div>
  {/snippet}
</BoardLayout>
