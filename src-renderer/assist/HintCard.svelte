<!--
@component A hint that gives away one stage more each time it is asked, and is then applied.
It follows the board: close it when a digit changes, and leave it open after eliminations, so that
the player is led on to the next digit.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { hintAction, type HintAction } from '../../src-shared/editing/hint.ts';
  import { layoutFor, type BoardText } from '../../src-shared/puzzle/board-text.ts';
  import type { Mask } from '../../src-shared/puzzle/candidates.ts';
  import type { Hint } from '../../src-shared/puzzle/hint.ts';
  import type { Marks } from '../../src-shared/puzzle/marks.ts';
  import { counted } from '../../src-shared/text/wording.ts';
  import { call } from '../services/api.ts';
  import { showError } from '../services/errors.ts';
  import { go } from '../services/navigation.svelte.ts';
  import { keepFocus } from '../ui/focus.ts';
  import AdviceCard from './AdviceCard.svelte';
  import { stagesOf } from './hint-stages.ts';
  import Reasoning from './Reasoning.svelte';

  interface Props {
    question: BoardText;
    /** Raise it to go on; past the last stage, the hint is applied. */
    stage?: number;
    onmarks: (marks: Marks | undefined) => void;
    /** The true candidates, to be drawn in place of the notes. */
    oncandidates: (candidates: readonly Mask[] | undefined) => void;
    onapply: (action: HintAction) => void;
    onclose: () => void;
  }

  let { question, stage = $bindable(0), onmarks, oncandidates, onapply, onclose }: Props = $props();

  let hint = $state.raw<Hint>();

  /** As text, so that an equal question is not asked again. */
  const asked = $derived(JSON.stringify(question));
  const layout = $derived(layoutFor(question));
  const stages = $derived(hint && stagesOf(layout, hint));
  const shown = $derived(stages?.[Math.min(stage, stages.length - 1)]);
  const kicker = $derived.by(() => {
    if (!stages) return 'Hint';
    const count = stages.length;
    const onward = hint?.kind === 'step' ? hint.following.length : 0;
    const way = onward > 0 ? ` · ${counted(onward, 'more step')} to a digit` : '';
    return `Hint ${Math.min(stage + 1, count)} of ${count}${way}`;
  });
  const technique = $derived(hint?.kind === 'step' && stage > 0 ? hint.step.technique : undefined);

  $effect(() => {
    let wanted = true;
    hint = undefined;
    call('learn.hint', JSON.parse(asked)).then(
      (answer) => {
        // Presses made while waiting must not skip stages that have not been seen.
        if (wanted) [hint, stage] = [answer, 0];
      },
      (error) => {
        if (!wanted) return;
        showError(error);
        onclose();
      },
    );
    return () => (wanted = false);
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
    if (!hint || !stages || stage < stages.length) return;
    const action = hintAction(hint);
    untrack(() => {
      stage = 0;
      hint = undefined;
      onapply(action);
      if (action.eliminations.length === 0 || action.placements.length > 0) onclose();
    });
  });
</script>

<!-- One card throughout, so that its button keeps the keyboard from one step to the next. -->
<AdviceCard title={shown?.title ?? 'Looking for the easiest step…'} {kicker} {onclose}>
  {#if shown}<Reasoning lines={shown.lines} />{/if}
  {#snippet actions()}
    {#if technique}
      <button onclick={() => go('learn', { page: technique })}>Learn this</button>
    {/if}
    <button class="primary" aria-disabled={!shown} onmousedown={keepFocus} onclick={() => stage++}>
      {shown?.next ?? 'One moment'}
    </button>
  {/snippet}
</AdviceCard>
