<!-- @component All that Solve has to say, in the one region that a screen reader listens to. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import { t } from '../../../src-shared/text/index.ts';
  import { message } from '../../../src-shared/text/message.ts';
  import Advice from '../../assist/Advice.svelte';
  import AdviceCard from '../../assist/AdviceCard.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import BusyCard from './BusyCard.svelte';
  import { hasSlippedSum } from './draft-rules.ts';
  import { isDrawingLayer } from './draft.ts';
  import DrawingCard from './DrawingCard.svelte';
  import { editor } from './editor.svelte.ts';
  import Fault from './Fault.svelte';
  import type { Panel } from './panel.svelte.ts';
  import PanelButton from './PanelButton.svelte';
  import CellCard from './photo/CellCard.svelte';
  import PrintCard from './photo/PrintCard.svelte';
  import StandingCard from './StandingCard.svelte';
  import type { Typed } from './typing.ts';
  import VerdictCard from './VerdictCard.svelte';
  import VerdictLine from './VerdictLine.svelte';
  import type { Verdicts } from './verdicts.svelte.ts';

  interface Props {
    verdicts: Verdicts;
    panel: Panel;
    onwalk: () => void;
    ontyped: (typed: Typed) => void;
  }

  const { verdicts, panel, onwalk, ontyped }: Props = $props();

  const { adviser } = $derived(verdicts);
  const { draft, standing } = $derived(editor);
  const photo = $derived(draft.photo);
  const cell = $derived(panel.askedCell);
  const print = $derived(panel.askedPrint);
  const isInspecting = $derived(panel.inspecting && panel.onPhoto);
  const isUnfinished = $derived(standing?.kind === 'empty' || standing?.kind === 'typing');
  /** A question about the photo may well put the drawing right. */
  const isDrawing = $derived(
    draft.openCage !== undefined ||
      (standing?.kind === 'drawing' && !print) ||
      (isDrawingLayer(draft.layer) && !panel.onPhoto && isUnfinished),
  );
  const sides = $derived(
    (['photo', 'board'] as const).map((value) => ({
      value,
      label: t(`scan.view.${value}`),
    })),
  );

  function show(side: 'photo' | 'board'): void {
    if (side === 'photo') verdicts.dismiss();
    panel.side = side;
  }
</script>

{#snippet cellCard()}
  {#if photo && cell !== undefined}
    {#key cell}
      <CellCard
        {draft}
        {photo}
        {cell}
        primary={panel.nextStep === 'question'}
        oncorrect={(change) => panel.correct(cell, change)}
        onclose={() => (panel.inspecting = false)}
      />
    {/key}
  {/if}
{/snippet}

<div class={['report', { fills: adviser.open === 'hint' }]}>
  <div role="status">
    <div
      class={{ dispensable: adviser.open === 'hint' || (standing?.kind === 'empty' && !isDrawing) }}
    >
      <VerdictLine />
    </div>
    <div class="cards">
      {#if panel.marking}
        <AdviceCard title={t('solve.marking')}>
          <p><Sentence message={message('solve.markingDetail')} /></p>
          <p class="soft">
            {t('solve.marked', { count: draft.board.filter(({ given }) => given).length })}
          </p>
          {#snippet actions()}
            <PanelButton
              label={t('solve.markingDone')}
              primary
              onclick={() => panel.finishMarking()}
            />
          {/snippet}
        </AdviceCard>
      {:else if adviser.open}
        <Advice {adviser} />
      {:else if verdicts.current && !draft.openCage}
        <VerdictCard {verdicts} {panel} {onwalk} />
      {:else}
        <!-- The card that the user asked for stays put, whatever the verdict on a correction. -->
        {#if isInspecting}{@render cellCard()}{/if}
        {#if isDrawing && !draft.openCage && !print && hasSlippedSum(draft.rules)}
          <Fault {verdicts} {panel} />
        {:else if isDrawing}
          <DrawingCard {verdicts} {panel} {ontyped} />
        {:else if editor.grader.isSlow}
          <BusyCard title={t('solve.judging')} oncancel={() => editor.grader.cancel()} />
        {:else if standing}
          <StandingCard {standing} {verdicts} {panel} />
        {/if}
        {#if panel.refusal}
          {#key panel.refusal}
            <p class="refusal" {@attach (line) => line.scrollIntoView({ block: 'nearest' })}>
              <CircleAlert />{t(panel.refusal)}
            </p>
          {/key}
        {/if}
        {#if photo && print}
          {#key print}
            <PrintCard
              {photo}
              doubt={print}
              primary={panel.nextStep === 'question'}
              takesKeys={panel.onPhoto}
            />
          {/key}
        {:else if photo && cell !== undefined}
          {#if !isInspecting}{@render cellCard()}{/if}
        {:else if panel.showsPhoto}
          <p class="soft small">{t(draft.rules.cages ? 'scan.misreadKiller' : 'scan.misread')}</p>
        {:else if isDrawingLayer(draft.layer) && !isDrawing}
          <p class="soft small">
            <Sentence
              message={message(draft.layer === 'cages' ? 'cages.change' : 'regions.howToFix')}
            />
          </p>
        {/if}
      {/if}
    </div>
  </div>
  {#if photo && !panel.marking}
    <div class="sides">
      <Segmented
        label={t('scan.view')}
        options={sides}
        bind:value={() => (panel.showsPhoto ? 'photo' : 'board'), show}
        keepsFocus
      />
    </div>
  {/if}
</div>

<style>
  /* The switch stands between the line and the cards, but is no part of what is announced. */
  .report {
    --space: clamp(0.4rem, 1.5vh, 0.85rem);

    display: grid;
    flex: none;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    margin-top: -0.6rem;
  }

  /* A hint pages its text to fit. */
  .fills {
    flex: 1;
    min-height: 12rem;
    max-height: 32rem;
  }

  [role='status'] {
    display: grid;
    grid-area: 1 / 1 / 4;
    grid-template: subgrid / minmax(0, 1fr);
  }

  .sides {
    grid-area: 2 / 1;
    margin-top: var(--space);
  }

  .cards {
    display: flex;
    flex-direction: column;
    grid-row: 3;
    gap: var(--space);
    min-height: 0;
  }

  .refusal {
    display: flex;
    gap: 0.5rem;
    font-weight: 600;
  }

  .refusal > :global(svg) {
    flex: none;
    margin-top: 0.15em;
  }

  .cards:has(:global(*)) {
    margin-top: var(--space);
  }

  /* With large text in a low window, a hint or the ways to begin need its lines. */
  @container (height < 26rem) {
    .dispensable {
      display: none;
    }
  }

  /* Only a hint needs its card tight in a window of middling height. */
  @media (min-height: 620px) {
    .report:not(.fills) .cards > :global(.card) {
      gap: var(--gap);
      padding: 0.85rem 1rem;
    }
  }
</style>
