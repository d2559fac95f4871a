<!-- @component The answer to a button. -->
<script lang="ts">
  import { answerIn } from '../../../src-shared/puzzle/board-state.ts';
  import { symbolOf } from '../../../src-shared/puzzle/cells.ts';
  import { digitAt, type GridString } from '../../../src-shared/puzzle/grid.ts';
  import { paragraph, t } from '../../../src-shared/text/index.ts';
  import { cellText } from '../../../src-shared/text/places.ts';
  import { computingTimeText } from '../../../src-shared/text/figures.ts';
  import AdviceCard from '../../assist/AdviceCard.svelte';
  import { comparedMarks } from './compared-marks.ts';
  import { editor } from './editor.svelte.ts';
  import Fault from './Fault.svelte';
  import type { Panel } from './panel.svelte.ts';
  import PanelButton from './PanelButton.svelte';
  import type { Verdicts } from './verdicts.svelte.ts';

  interface Props {
    verdicts: Verdicts;
    panel: Panel;
    onwalk: () => void;
  }

  const { verdicts, panel, onwalk }: Props = $props();

  const verdict = $derived(verdicts.current);
  const { layout, board } = $derived(editor);
  const onclose = (): void => verdicts.dismiss();

  const wrongAnswers = (solution: GridString): number =>
    board.map(answerIn).filter((answer, cell) => answer && answer !== digitAt(solution, cell))
      .length;

  $effect(() => {
    if (verdict?.kind === 'one-of-several') {
      verdicts.marks = { cells: verdict.undecided.map((cell) => ({ cell, tone: 'extra' })) };
    } else if (verdict && 'cells' in verdict) verdicts.marks = comparedMarks(layout, verdict.cells);
    else return;
    return () => (verdicts.marks = undefined);
  });
</script>

{#if verdict?.kind === 'fixes'}
  <Fault {verdicts} {panel} />
{:else if verdict?.kind === 'no-clues'}
  <AdviceCard title={t('solve.noClues')} {onclose}><p>{t('solve.noCluesDetail')}</p></AdviceCard>
{:else if verdict?.kind === 'no-answers'}
  <AdviceCard title={t('solve.noAnswers')} mood="good" {onclose}>
    <p>
      {layout.rules.cages
        ? t('solve.noAnswersToKiller')
        : t('solve.noAnswersDetail', { count: board.filter(({ given }) => given).length })}
    </p>
    {#snippet actions()}
      <PanelButton label={t('solve.enterAnswers')} primary onclick={() => panel.enter('answers')} />
    {/snippet}
  </AdviceCard>
{:else if verdict?.kind === 'fixed'}
  <AdviceCard title={t('slip.fixed')}>
    <p>{t('slip.fixedDetail', { count: verdict.cells.length })}</p>
    {#snippet actions()}
      <PanelButton label={t('slip.matches')} primary onclick={onclose} />
      <PanelButton label={t('slip.notIt')} onclick={() => editor.act({ type: 'undo' })} />
    {/snippet}
  </AdviceCard>
{:else if verdict?.kind === 'retype'}
  <AdviceCard title={t('slip.retype', { row: layout.rowOf(verdict.cells[0]) + 1 })}>
    <p>{t('slip.retypeDetail')}</p>
  </AdviceCard>
{:else if verdict?.kind === 'solved'}
  {const count = $derived(wrongAnswers(verdict.solution))}
  <AdviceCard
    title={t('solve.solved', { time: computingTimeText(verdict.ms) })}
    mood="good"
    {onclose}
  >
    <p>
      {paragraph([
        t(board.some(({ given }) => given) ? 'solve.solvedDetail' : 'solve.solvedNoClues'),
        count > 0 && t('solve.solvedCorrects', { count }),
      ])}
    </p>
    {#snippet actions()}<button onclick={onwalk}>{t('solve.showHow')}</button>{/snippet}
  </AdviceCard>
{:else if verdict?.kind === 'one-of-several'}
  <AdviceCard title={t('solve.oneOfSeveral')} mood="bad" {onclose}>
    <p>{t('solve.oneOfSeveralDetail')}</p>
  </AdviceCard>
{:else if verdict?.kind === 'revealed'}
  {const [digit, answer] = $derived([verdict.digit, verdict.answer].map(symbolOf))}
  <AdviceCard
    title={!verdict.answer
      ? t('solve.revealed', { digit })
      : answer === digit
        ? t('solve.revealedRight', { digit })
        : t('solve.revealedWrong', { answer })}
    mood={!verdict.answer ? undefined : answer === digit ? 'good' : 'bad'}
    {onclose}
  >
    <p>{t('solve.revealedDetail', { digit, cell: cellText(layout, verdict.cell) })}</p>
  </AdviceCard>
{:else if verdict?.kind === 'unread'}
  <AdviceCard title={verdict.title} mood="bad" {onclose}>
    {#each verdict.messages as message, index (index)}<p>{message}</p>{/each}
  </AdviceCard>
{/if}
