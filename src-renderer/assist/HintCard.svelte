<!--
@component A hint that gives away one stage more each time it is asked, and is then applied.
It stays open after eliminations, so that the player is led on to the next digit.
-->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import { untrack } from 'svelte';
  import { hintAction, skipAction } from '../../src-shared/editing/hint.ts';
  import type { Deduction } from '../../src-shared/puzzle/hint.ts';
  import type { Marks } from '../../src-shared/puzzle/marks.ts';
  import { t } from '../../src-shared/text/index.ts';
  import { call } from '../services/api.ts';
  import { showError } from '../services/errors.ts';
  import { goToLesson } from '../services/navigation.svelte.ts';
  import { keepFocus } from '../ui/focus.ts';
  import AdviceCard from './AdviceCard.svelte';
  import type { Adviser, AdviceSubject } from './adviser.svelte.ts';
  import { candidatesShown } from './candidate-cells.ts';
  import { stagesOf } from './hint-stages.ts';
  import KeyButton from './KeyButton.svelte';
  import Reasoning from './Reasoning.svelte';

  const props: { adviser: Adviser } = $props();
  const adviser = untrack(() => props.adviser);

  const FEWEST_TO_SKIP = 2;

  let lit = $state.raw<Marks>();
  let reasoning: Reasoning;
  let onward: HTMLElement;

  const { layout } = $derived(adviser.subject);
  /** As text, so that an equal question is not asked again. */
  const question = $derived(JSON.stringify(adviser.question));
  const found = $derived(adviser.found?.question === question ? adviser.found.hint : undefined);
  // Logic knows nothing of struck combinations. A wrong one comes before any step.
  const hint = $derived(found?.kind === 'step' ? (adviser.missingCombination ?? found) : found);
  const deduction = $derived(hint?.kind === 'step' ? hint : undefined);
  const stages = $derived(hint ? stagesOf(layout, hint) : []);
  const at = $derived(Math.min(adviser.stage, stages.length - 1));
  const shown = $derived(stages.at(at));
  const kicker = $derived(
    shown
      ? t('hint.stage', {
          stage: at + 1,
          stages: stages.length,
          more: deduction?.following.length ?? 0,
        })
      : t('hint.title'),
  );

  $effect(() => {
    const asked = question;
    if (untrack(() => hint)) return;
    let wanted = true;
    call('learn.hint', JSON.parse(asked)).then(
      (answer) => {
        // Presses made while waiting must not skip stages that have not been seen.
        if (wanted) [adviser.found, adviser.stage] = [{ question: asked, hint: answer }, 0];
      },
      (error) => {
        if (!wanted) return;
        showError(error);
        adviser.close();
      },
    );
    return () => (wanted = false);
  });

  $effect(() => {
    adviser.turnPage = reasoning.turn;
    return () => (adviser.turnPage = undefined);
  });

  $effect(() =>
    adviser.draw('hint', {
      marks: lit ?? shown?.marks,
      candidates:
        deduction && shown?.showsCandidates ? candidatesShown(layout, deduction) : undefined,
    }),
  );

  $effect(() => {
    if (!hint || adviser.stage < stages.length) return;
    const action =
      hint.kind === 'missing-combination'
        ? ({ type: 'strike-combination', cell: hint.cage.cells[0], digits: hint.digits } as const)
        : hintAction(hint);
    const leadsOn =
      action.type === 'hint' && action.eliminations.length > 0 && action.placements.length === 0;
    untrack(() => {
      apply(action);
      if (!leadsOn) adviser.close();
    });
  });

  function apply(action: Parameters<AdviceSubject['act']>[0]): void {
    [adviser.found, adviser.stage] = [undefined, 0];
    adviser.subject.act(action);
  }

  /** Its button is about to go, and the hint goes on. */
  function skip({ currentTarget }: MouseEvent, steps: Deduction): void {
    if (document.activeElement === currentTarget) onward.focus();
    apply(skipAction(steps));
  }
</script>

<!-- One card throughout, so that its button keeps the keyboard from one step to the next. -->
<AdviceCard title={shown?.title ?? t('hint.searching')} {kicker} onclose={() => adviser.close()}>
  <Reasoning
    bind:this={reasoning}
    bind:turned={adviser.turned}
    sentences={shown?.sentences ?? []}
    steady
    onlight={(marks) => (lit = marks)}
  >
    {#if deduction && at > 0}
      {const { step } = $derived(deduction)}
      {#if at === stages.length - 1}<KeyButton {layout} {step} />{/if}
      <button
        class="quiet compact"
        title={t('hint.learn')}
        onclick={() => goToLesson(step.technique)}
      >
        <BookOpen /><span class="label">{t('hint.learn')}</span>
      </button>
    {:else if deduction && deduction.following.length >= FEWEST_TO_SKIP}
      <button
        class="quiet compact"
        title={t('hint.skip.title')}
        onmousedown={keepFocus}
        onclick={(event) => skip(event, deduction)}
      >
        <FastForward />
        <span class="label">{t('hint.skip', { count: deduction.following.length })}</span>
      </button>
    {/if}
    <button
      bind:this={onward}
      class="primary compact"
      aria-disabled={!shown}
      onmousedown={keepFocus}
      onclick={() => adviser.stage++}
    >
      {shown?.next ?? t('hint.next.wait')}
    </button>
  </Reasoning>
</AdviceCard>
