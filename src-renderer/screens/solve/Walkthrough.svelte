<!-- @component A whole logical solution, a step at a time. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Walkthrough } from '../../../src-shared/ipc/learn.ts';
  import { marksOf } from '../../../src-shared/logic/marks.ts';
  import { afterStep, candidateGridOf } from '../../../src-shared/puzzle/candidate-grid.ts';
  import { gridOf, type GridString } from '../../../src-shared/puzzle/grid.ts';
  import type { Layout } from '../../../src-shared/puzzle/layout.ts';
  import type { Marks } from '../../../src-shared/puzzle/marks.ts';
  import { ALL_TECHNIQUE_IDS, type TechniqueId } from '../../../src-shared/puzzle/techniques.ts';
  import { ratingText } from '../../../src-shared/text/figures.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import AdviceCard from '../../assist/AdviceCard.svelte';
  import { candidateGridCells, needsCandidates } from '../../assist/candidate-cells.ts';
  import ExplainerHelp from '../../assist/ExplainerHelp.svelte';
  import StepReasoning from '../../assist/StepReasoning.svelte';
  import Board from '../../board/Board.svelte';
  import BoardLayout from '../../ui/BoardLayout.svelte';
  import { isScreenKey, onFocusLost } from '../../ui/focus.ts';

  interface Props {
    layout: Layout;
    givens: GridString;
    walkthrough: Walkthrough;
    onclose: () => void;
  }

  const { layout, givens, walkthrough, onclose }: Props = $props();
  const { steps, solved, level, rating } = $derived(walkthrough);

  let at = $state(0);
  let closeButton: HTMLElement;
  let nextButton: HTMLElement;
  let lit = $state.raw<Marks>();

  const step = $derived(steps.at(at));
  const position = $derived(
    steps
      .slice(0, at)
      .reduce(
        (before, step) => afterStep(layout, before, step),
        candidateGridOf(layout, gridOf(givens), { unique: true }),
      ),
  );
  const uses = $derived(
    ALL_TECHNIQUE_IDS.map((id) => ({
      id,
      places: steps.flatMap(({ technique }, index) => (technique === id ? [index] : [])),
    })).filter(({ places }) => places.length > 0),
  );

  const focusOnward = (): void => (step ? nextButton : closeButton).focus();

  onMount(() => {
    focusOnward();
    return onFocusLost(focusOnward);
  });

  function move(by: number): void {
    at = Math.max(0, Math.min(at + by, steps.length));
  }

  function jumpTo(technique: TechniqueId): void {
    const places = uses.find(({ id }) => id === technique)?.places ?? [];
    at = places.find((place) => place > at) ?? places[0];
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isScreenKey(event)) return;
    // Escape closes an open explanation first.
    if (event.key === 'Escape' && !document.querySelector('p:popover-open')) onclose();
    if ((event.target as Element).closest('input, [role="grid"]')) return;
    if (event.key === 'ArrowRight') move(1);
    else if (event.key === 'ArrowLeft') move(-1);
  }
</script>

<svelte:window {onkeydown} />

<BoardLayout>
  {#snippet board()}
    <Board
      {layout}
      coordinates="numbers"
      cells={candidateGridCells(layout, givens, position, !step || needsCandidates(step))}
      marks={step && (lit ?? marksOf(layout, step))}
    />
  {/snippet}

  <div>
    <h1>{t('walkthrough.title')}</h1>
    <div class="summary soft">
      <p>{t('walkthrough.summary', { level: t(`level.${level}`), count: steps.length })}</p>
      <!-- Explainer has no scale for cages. -->
      {#if rating !== null && !layout.rules.cages}
        <div class="rating small">
          {t('level.explainer.rating', { rating: ratingText(rating) })}
          <ExplainerHelp />
        </div>
      {/if}
    </div>
  </div>
  <div role="status">
    {#if step}
      <AdviceCard
        title={t(`technique.${step.technique}`)}
        kicker={t('walkthrough.stepOf', { step: at + 1, count: steps.length })}
      >
        <StepReasoning {layout} {step} onlight={(marks) => (lit = marks)} />
      </AdviceCard>
    {:else if solved}
      <AdviceCard title={t('walkthrough.solved')} mood="good" />
    {:else}
      <AdviceCard title={t('walkthrough.stuck')}>
        <p>{t('walkthrough.stuckDetail')}</p>
      </AdviceCard>
    {/if}
  </div>
  <div class="uses cluster" role="group" aria-label={t('walkthrough.techniques')}>
    {#each uses as { id, places } (id)}
      <button
        class="compact"
        title={t('walkthrough.nextUse')}
        aria-pressed={id === step?.technique}
        onclick={() => jumpTo(id)}
      >
        {t(`technique.${id}`)} <span class="soft">×{places.length}</span>
      </button>
    {/each}
  </div>

  {#snippet footer()}
    <input
      type="range"
      aria-label={t('walkthrough.step')}
      min="0"
      max={steps.length}
      bind:value={at}
    />
    <div class="row">
      <button bind:this={closeButton} class={{ primary: !step }} onclick={onclose}>
        {t('control.close')}
      </button>
      <button disabled={at === 0} onclick={() => move(-1)}>{t('walkthrough.back')}</button>
      <button
        bind:this={nextButton}
        class={{ primary: step }}
        disabled={!step}
        onclick={() => move(1)}
      >
        {t('walkthrough.next')}
      </button>
    </div>
  {/snippet}
</BoardLayout>

<style>
  .summary,
  .rating {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    column-gap: 0.2rem;
  }

  .uses {
    gap: 0.35rem;
    margin-top: auto;
    padding-bottom: 0.4rem;
  }

  .uses button {
    min-height: 1.8rem;
    padding: 0 0.5rem;
    font-size: 0.82rem;
  }
</style>
