<!-- @component What the shapes and arrows of this very drawing mean. -->
<script lang="ts">
  import { marksOf } from '../../src-shared/logic/marks.ts';
  import type { Layout } from '../../src-shared/puzzle/layout.ts';
  import type { Marks } from '../../src-shared/puzzle/marks.ts';
  import type { Step } from '../../src-shared/puzzle/step.ts';
  import { t } from '../../src-shared/text/index.ts';
  import CandidateMark from '../board/CandidateMark.svelte';
  import { linkPath } from '../board/geometry.ts';
  import GroupOutline from '../board/GroupOutline.svelte';

  /** `drawn` is what the board shows, where that is only part of the step. */
  const { layout, step, drawn }: { layout: Layout; step: Step; drawn?: Marks } = $props();

  const marks = $derived(drawn ?? marksOf(layout, step));
  const { kind } = $derived(step.evidence);
  const links = $derived(marks.links?.filter(({ from, to }) => linkPath(layout, from, to)) ?? []);
  const [on, off, extra] = $derived.by(() => {
    if (kind === 'chain') return ['true', 'false', 'furtherPart'] as const;
    if (kind === 'forcing') return ['true', 'false', 'supposed'] as const;
    if (kind === 'wing') return ['inPincers', 'pincerOther', 'inPivot'] as const;
    return ['pattern', 'otherSide', kind === 'fish' ? 'fin' : 'furtherPart'] as const;
  });
  const meanings = $derived([
    ['on', `hint.key.${on}`],
    ['off', `hint.key.${off}`],
    ['extra', `hint.key.${extra}`],
    ['place', 'hint.key.placed'],
    ['remove', 'hint.key.ruledOut'],
  ] as const);
  const GROUP_MEANINGS = [
    ['focus', 'hint.key.housesTotal'],
    ['on', 'hint.key.cagesTotal'],
    ['extra', 'hint.key.sumCells'],
    ['off', 'hint.key.clash'],
  ] as const;
</script>

<ul class="cluster soft small" aria-hidden="true">
  {#each meanings as [tone, meaning] (tone)}
    {const example = $derived(marks.candidates?.find((mark) => mark.tone === tone))}
    {#if example}
      <li>
        <svg viewBox="-19 -19 38 38"><CandidateMark digit={example.digit} {tone} /></svg>{t(
          meaning,
        )}
      </li>
    {/if}
  {/each}
  {#each GROUP_MEANINGS as [tone, meaning] (tone)}
    {#if marks.groups?.some((group) => group.tone === tone)}
      <li>
        <svg viewBox="-4 -4 38 38"><GroupOutline {tone} path="M0 0h30v30H0z" /></svg>{t(meaning)}
      </li>
    {/if}
  {/each}
  {#if marks.hatching?.length}
    <li>
      <svg viewBox="-19 -19 38 38">
        <path class="hatch" d="M-18 0H9M2-7l14 14m0-14L2 7" />
      </svg>
      {t('hint.key.blocked')}
    </li>
  {/if}
  {#if step.evidence.kind === 'last-place' && step.evidence.ruledOut.length > 0}
    <li>
      <svg viewBox="-19 -19 38 38"><path class="earlier" d="M-15-15h30v30h-30z" /></svg>
      {t('hint.key.ruledOutEarlier')}
    </li>
  {/if}
  {#each [true, false] as strong (strong)}
    {#if links.some((link) => link.strong === strong)}
      <li>
        <svg viewBox="-19 -19 38 38">
          <path d="M-18 0H18" stroke-dasharray={strong ? undefined : '7 6'} />
          <path d="M10-6 18 0 10 6" />
        </svg>
        {t(strong ? 'hint.key.strongLink' : 'hint.key.weakLink')}
      </li>
    {/if}
  {/each}
</ul>

<style>
  ul {
    gap: 0.1rem 0.9rem;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  svg {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
  }

  path {
    fill: none;
    stroke: var(--ink);
    stroke-width: 2.6;
  }

  .earlier {
    fill: var(--hint);
    stroke: var(--soft-ink);
    stroke-dasharray: 6 4;
  }

  .hatch {
    stroke: var(--pen);
  }
</style>
