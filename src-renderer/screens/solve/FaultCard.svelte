<!-- @component Why the clues are no proper puzzle, and the likeliest slips, lit one at a time. It never corrects by itself. -->
<script lang="ts">
  import type { Faulty } from '../../../src-shared/ipc/solve.ts';
  import { cageTotal, gridTotal } from '../../../src-shared/puzzle/cages.ts';
  import { filledCount, gridOf, type GridString } from '../../../src-shared/puzzle/grid.ts';
  import type { Layout } from '../../../src-shared/puzzle/layout.ts';
  import { rulesProblems } from '../../../src-shared/puzzle/rules-problems.ts';
  import { isClassic } from '../../../src-shared/puzzle/rules.ts';
  import { paragraph, t } from '../../../src-shared/text/index.ts';
  import { cellsText } from '../../../src-shared/text/places.ts';
  import AdviceCard from '../../assist/AdviceCard.svelte';
  import { keepFocus } from '../../ui/focus.ts';
  import { comparedMarks } from './compared-marks.ts';
  import { uncagedCells } from './draft-rules.ts';
  import { faultMessage } from './drawing/view.ts';
  import { editor } from './editor.svelte.ts';
  import { fixWords } from './fix-words.ts';
  import type { Panel } from './panel.svelte.ts';
  import type { Verdicts } from './verdicts.svelte.ts';

  interface Props {
    layout: Layout;
    givens: GridString;
    fault: Faulty;
    verdicts: Verdicts;
    panel: Panel;
  }

  const { layout, givens, fault, verdicts, panel }: Props = $props();

  const FEWEST_CLASSIC_CLUES = 17;
  const SHORT_LIST = 4;

  let showsAll = $state(false);
  let lit = $state(0);

  const count = $derived(filledCount(gridOf(givens)));
  const isTooFew = $derived(
    fault.status === 'multiple' && isClassic(layout.rules) && count < FEWEST_CLASSIC_CLUES,
  );
  const { cages, size } = $derived(layout.rules);
  const uncaged = $derived(cages ? uncagedCells(layout.rules) : []);
  const excess = $derived(cages && uncaged.length === 0 ? cageTotal(cages) - gridTotal(size) : 0);
  const impossibleSums = $derived(rulesProblems(layout.rules));
  const fixes = $derived(showsAll ? fault.fixes : fault.fixes.slice(0, SHORT_LIST));
  const text = $derived(paragraph([finding(), advice()]));

  $effect(() => {
    const fix = fixes.at(lit) ?? fixes.at(0);
    const suspects = fault.implicated.length > 0 ? fault.implicated : uncaged;
    verdicts.marks = comparedMarks(layout, fix?.compare ?? suspects);
    return () => (verdicts.marks = undefined);
  });

  function title(): string {
    if (cages) return t(`slip.killerTitle.${fault.status}`);
    const isMisread = fault.status === 'unsolvable' && editor.draft.photo;
    return t(isMisread ? 'slip.title.misread' : `slip.title.${fault.status}`);
  }

  function finding(): string | false {
    if (impossibleSums.length > 0) {
      return paragraph(impossibleSums.map((problem) => t(faultMessage(problem, layout))));
    }
    if (excess !== 0) {
      return t(excess > 0 ? 'slip.totalOver' : 'slip.totalUnder', { amount: Math.abs(excess) });
    }
    return uncaged.length > 0 && t('slip.uncaged', { count: uncaged.length });
  }

  function advice(): string | false {
    if (fixes.length > 0) return fault.status === 'conflict' && t('slip.repeatsKey');
    if (isTooFew) return t('slip.tooFew', { least: FEWEST_CLASSIC_CLUES, count });
    if (fault.implicated.length > 0) {
      return t('slip.implicated', { cells: cellsText(layout, fault.implicated) });
    }
    if (cages) return t('slip.noCageFix');
    return t(layout.rules.regions ? 'slip.noJigsawFix' : 'slip.noFix');
  }

  function showOne(): void {
    if (fault.status !== 'multiple') return;
    editor.markSolutionSeen();
    verdicts.show({ kind: 'one-of-several', solution: fault.solution, undecided: fault.cells });
  }
</script>

<AdviceCard title={title()} mood="bad" aside>
  {#if text}<p>{text}</p>{/if}
  {#if fixes.length > 0}
    <p class="dispensable">{t('slip.compare')}</p>
    <ul>
      {#each fixes as fix, index (index)}
        {const [where, question, action] = $derived(fixWords(layout, givens, fix))}
        <li
          class={{ lit: index === lit }}
          onpointermove={() => (lit = index)}
          onfocusin={() => (lit = index)}
        >
          <div><span class="soft small">{where}</span> <strong>{question}</strong></div>
          <button
            class="compact"
            title="{where}. {question}"
            onmousedown={keepFocus}
            onclick={() => verdicts.fix(fix)}
          >
            {action}
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  {#if fault.fixes.length > SHORT_LIST}
    <button
      class="more quiet compact"
      aria-expanded={showsAll}
      onmousedown={keepFocus}
      onclick={() => (showsAll = !showsAll)}
    >
      {showsAll ? t('slip.fewer') : t('slip.more', { count: fault.fixes.length - SHORT_LIST })}
    </button>
  {/if}
  {#if fault.status === 'multiple' && cages && count === 0}
    <div class="spoiler">
      <p class="soft small">{t('slip.killerClues')}</p>
      <button class="compact" onmousedown={keepFocus} onclick={() => panel.enter('clues')}>
        {t('slip.killerCluesAction')}
      </button>
    </div>
  {/if}
  {#if fault.status === 'multiple'}
    <div class="spoiler">
      <p class="soft small">{t('slip.showOneDetail')}</p>
      <button class="compact" onmousedown={keepFocus} onclick={showOne}>{t('slip.showOne')}</button>
    </div>
  {/if}
</AdviceCard>

<style>
  ul {
    margin-inline: -0.5rem;
    padding: 0;
  }

  li,
  .spoiler {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--gap);
    line-height: 1.25;
  }

  li {
    padding: 0.25rem 0.5rem;
    border: 1px dashed transparent;
    border-radius: var(--radius);
  }

  /* As its cells are on the board. */
  .lit {
    border-color: var(--hint-ink);
    background: var(--hint);
  }

  strong {
    display: block;
    font-weight: 550;
  }

  li button {
    flex: none;
    min-width: 4.6rem;
  }

  .more {
    align-self: start;
    margin-left: -0.65rem;
    color: var(--pen);
  }

  .spoiler {
    padding-top: 0.6rem;
    border-top: 1px solid var(--rule);
  }

  /* The likeliest fix must stay in sight. */
  @media (max-height: 540px) {
    .dispensable {
      display: none;
    }
  }
</style>
