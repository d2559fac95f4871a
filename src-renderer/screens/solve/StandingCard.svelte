<!-- @component What Solve says unasked, and the likeliest next step. -->
<script lang="ts">
  import { digitsIn, hasAnswers } from '../../../src-shared/puzzle/board-state.ts';
  import { filledCount } from '../../../src-shared/puzzle/grid.ts';
  import { KINDS } from '../../../src-shared/puzzle/kinds.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { kindName } from '../../../src-shared/text/kinds.ts';
  import AdviceCard from '../../assist/AdviceCard.svelte';
  import PanelButton from './PanelButton.svelte';
  import { isDrawingLayer } from './draft.ts';
  import { editor } from './editor.svelte.ts';
  import Fault from './Fault.svelte';
  import { withKind } from './kind-choice.ts';
  import type { Panel } from './panel.svelte.ts';
  import MistakesCard from './photo/MistakesCard.svelte';
  import type { Standing } from './standing.ts';
  import TypingTip from './TypingTip.svelte';
  import type { Verdicts } from './verdicts.svelte.ts';

  interface Props {
    standing: Standing;
    verdicts: Verdicts;
    panel: Panel;
  }

  const { standing, verdicts, panel }: Props = $props();

  const COUNT_STAGE = 1;
  const MOODS = {
    unique: 'good',
    multiple: undefined,
    unsolvable: 'bad',
    conflict: 'bad',
  } as const;

  const { board, layer, photo, doubts, printDoubts } = $derived(editor.draft);
  const primary = $derived(panel.nextStep === 'card');
  const revealed = $derived(board.filter(({ revealedOver }) => revealedOver !== null).length);
  const countsMistakes = $derived(standing.kind === 'proper' && !!photo && hasAnswers(board));

  function takeAllAsClues(): void {
    if (hasAnswers(board)) panel.moveAllTo('clues');
    else verdicts.show({ kind: 'fixes' });
  }
</script>

{#if standing.kind === 'typing'}
  {#if !isDrawingLayer(layer)}<TypingTip title={t(`typing.${layer}`)} endsWithCheck />{/if}
{:else if standing.kind === 'cancelled'}
  <AdviceCard title={t(standing.reason ? 'solve.gaveUp' : 'solve.noVerdict')}>
    <p>{standing.reason ? t(standing.reason) : t('solve.cancelledDetail')}</p>
  </AdviceCard>
{:else if standing.kind === 'lookalike'}
  {const [first] = $derived(standing.kinds)}
  <AdviceCard title={t(`solve.looksLike.${first}`)}>
    <p>{t(`solve.looksLikeDetail.${first}`)}</p>
    {#snippet actions()}
      {#each standing.kinds as kind (kind)}
        <PanelButton
          label={t('solve.itIs', { kind: kindName(KINDS[kind]) })}
          primary={primary && kind === first}
          onclick={() => (editor.draft = withKind(editor.draft, KINDS[kind]))}
        />
      {/each}
      <PanelButton
        label={t('solve.itIsClassic')}
        onclick={() => verdicts.show({ kind: 'fixes' })}
      />
    {/snippet}
  </AdviceCard>
{:else if standing.kind === 'faulty'}
  <!-- A misread clue is the likeliest cause, so its question comes first. -->
  {#if printDoubts.length === 0 && !doubts.some(({ cell }) => board[cell].given)}
    <Fault {verdicts} {panel} />
  {/if}
{:else if standing.kind === 'complete'}
  <AdviceCard title={t('solve.allCorrect')} mood="good">
    <p>{t('solve.completeDetail')}</p>
  </AdviceCard>
{:else if standing.kind === 'missed-clue'}
  <AdviceCard title={standing.full ? t('solve.allCorrect') : t('solve.answersFit')} mood="good">
    <p>{standing.full ? t('solve.missedClueFull') : t('solve.missedCluePartial')}</p>
    {#snippet actions()}
      <PanelButton
        label={t('solve.findMissedClue')}
        onclick={() => verdicts.show({ kind: 'fixes' })}
      />
    {/snippet}
  </AdviceCard>
{:else if standing.kind === 'one-layer'}
  {const { status, grade } = $derived(standing)}
  <AdviceCard title={t(`solve.oneLayer.${status}`)} mood={MOODS[status]} aside>
    <p>{t(`solve.oneLayerDetail.${status}`, { count: filledCount(digitsIn(board)) })}</p>
    {#snippet actions()}
      <PanelButton label={t('solve.mark')} {primary} onclick={() => panel.startMarking()} />
      <PanelButton
        label={t('solve.allPrinted')}
        onclick={() => (grade.status === 'unique' ? panel.enter('answers') : takeAllAsClues())}
      />
    {/snippet}
  </AdviceCard>
{:else if standing.kind === 'proper'}
  {#if panel.isFinished && revealed > 0}
    <AdviceCard title={t('solve.finished')} mood="good">
      <p>{t('solve.finishedDetail', { count: revealed })}</p>
    </AdviceCard>
  {:else if panel.isFinished}
    <AdviceCard title={t('solve.allCorrect')} mood="good">
      <p>{t('solve.allCorrectDetail')}</p>
    </AdviceCard>
  {:else if countsMistakes}
    <MistakesCard
      mistakes={panel.mistakes}
      circled={verdicts.circled}
      oncircle={(circled) => {
        verdicts.circled = circled;
        if (circled) panel.side = 'photo';
      }}
    />
  {:else if panel.endedWrong}
    <AdviceCard title={t('solve.endedWrong')} mood="bad">
      <p>{t('solve.endedWrongDetail')}</p>
      {#snippet actions()}
        <PanelButton
          label={t('check.next.count')}
          {primary}
          onclick={() => verdicts.check(COUNT_STAGE)}
        />
      {/snippet}
    </AdviceCard>
  {:else if layer === 'answers'}
    <TypingTip
      title={t(board.some(({ given }) => given) ? 'typing.answers' : 'typing.answersOnly')}
      endsWithCheck
    />
  {:else if !hasAnswers(board) && printDoubts.length === 0}
    <AdviceCard title={t('solve.ready')} aside>
      <p class="dispensable">{t('solve.readyDetail')}</p>
      {#snippet actions()}
        <PanelButton
          label={t('solve.enterAnswers')}
          {primary}
          onclick={() => panel.enter('answers')}
        />
      {/snippet}
    </AdviceCard>
  {/if}
{/if}

<style>
  /* The button below it must stay in sight. */
  @media (max-height: 540px) {
    .dispensable {
      display: none;
    }
  }
</style>
