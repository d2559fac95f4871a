<!--
@component A hint that gives away one stage more each time it is asked, and is then applied.
It follows the board: close it when a digit changes, and leave it open after eliminations, so that
the player is led on to the next digit.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Mask } from '../../src-shared/grid/candidates.ts';
  import type { Marks } from '../../src-shared/grid/marks.ts';
  import type { HintQuestion } from '../../src-shared/ipc/learn.ts';
  import type { Hint } from '../../src-shared/logic/hint.ts';
  import { counted } from '../../src-shared/wording.ts';
  import { call } from '../app/api.ts';
  import { showError } from '../app/errors.ts';
  import { go } from '../app/navigation.svelte.ts';
  import { keepFocus } from '../ui/focus.ts';
  import AdviceCard from './AdviceCard.svelte';
  import { stagedHint, type HintEffect } from './hint-stages.ts';
  import Reasoning from './Reasoning.svelte';

  interface Props {
    question: HintQuestion;
    /** Raise it to go on; past the last stage, the hint is applied. */
    stage?: number;
    onmarks: (marks: Marks | undefined) => void;
    /** The true candidates, to be drawn in place of the notes. */
    oncandidates: (candidates: readonly Mask[] | undefined) => void;
    onapply: (effect: HintEffect) => void;
    onclose: () => void;
  }

  let { question, stage = $bindable(0), onmarks, oncandidates, onapply, onclose }: Props = $props();

  let hint = $state.raw<Hint>();

  /** As text, so that an equal question is not asked again. */
  const asked = $derived(JSON.stringify(question));
  const staged = $derived(hint && stagedHint(hint));
  const shown = $derived(staged?.stages[Math.min(stage, staged.stages.length - 1)]);
  const onward = $derived(hint?.kind === 'step' ? hint.following.length : 0);
  const technique = $derived(hint?.kind === 'step' && stage > 0 ? hint.step.technique : undefined);

  $effect(() => {
    const mine = asked;
    if (untrack(() => hint)) stage = 0;
    hint = undefined;
    call('learn.hint', JSON.parse(mine)).then(
      (answer) => mine === asked && (hint = answer),
      (error) => {
        showError(error);
        onclose();
      },
    );
  });

  $effect(() => {
    onmarks(shown?.marks);
    oncandidates(
      hint?.kind === 'step' && shown?.showsCandidates ? [...hint.candidates] : undefined,
    );
    return () => {
      onmarks(undefined);
      oncandidates(undefined);
    };
  });

  $effect(() => {
    if (!staged || stage < staged.stages.length) return;
    const { effect } = staged;
    untrack(() => {
      stage = 0;
      hint = undefined;
      onapply(effect);
      if (!effect.eliminations?.length || effect.placements?.length) onclose();
    });
  });
</script>

{#if staged && shown}
  {const count = $derived(staged.stages.length)}
  {const way = $derived(onward > 0 ? ` · ${counted(onward, 'more step')} to a digit` : '')}
  <AdviceCard
    title={shown.title}
    kicker="Hint {Math.min(stage + 1, count)} of {count}{way}"
    {onclose}
  >
    <Reasoning lines={shown.lines} />
    {#snippet actions()}
      {#if technique}
        <button onclick={() => go('learn', { page: technique })}>Learn this</button>
      {/if}
      <button class="primary" onmousedown={keepFocus} onclick={() => stage++}>{shown.next}</button>
    {/snippet}
  </AdviceCard>
{:else}
  <AdviceCard title="Looking for the easiest step…" kicker="Hint" {onclose} />
{/if}
