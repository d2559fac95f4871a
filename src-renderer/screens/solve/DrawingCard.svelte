<!-- @component How to draw cages or regions, and what is wrong with those drawn so far. -->
<script lang="ts">
  import { cageAt, sumRange } from '../../../src-shared/puzzle/cages.ts';
  import { digitAt } from '../../../src-shared/puzzle/grid.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { message } from '../../../src-shared/text/message.ts';
  import AdviceCard from '../../assist/AdviceCard.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import { hasFaultyRegions, NO_REGION } from './draft-rules.ts';
  import { afterCageEnter, afterCageErase } from './drawing/cages.ts';
  import { faultMessage, faultsOf, sumPrompt } from './drawing/view.ts';
  import { editor } from './editor.svelte.ts';
  import type { Panel } from './panel.svelte.ts';
  import PanelButton from './PanelButton.svelte';
  import type { Typed } from './typing.ts';
  import type { Verdicts } from './verdicts.svelte.ts';

  interface Props {
    verdicts: Verdicts;
    panel: Panel;
    ontyped: (typed: Typed) => void;
  }

  const { verdicts, panel, ontyped }: Props = $props();

  const FAULTS_NAMED = 3;
  const WORDS = {
    cages: { title: 'cages.unfinished', how: 'cages.howToFix', edit: 'cages.draw' },
    regions: { title: 'regions.unfinished', how: 'regions.howToFix', edit: 'regions.draw' },
  } as const;

  const { draft } = $derived(editor);
  const { rules, layer, openCage, caret } = $derived(draft);
  const faults = $derived(faultsOf(draft).slice(0, FAULTS_NAMED));
  const needed = $derived(hasFaultyRegions(rules) ? 'regions' : 'cages');
  const isAway = $derived(panel.onPhoto || (layer !== 'regions' && layer !== needed));
  const chosen = $derived(cageAt(rules, caret.cell));
  const region = $derived(rules.regions?.[caret.cell] ?? NO_REGION);

  $effect(() => {
    if (faults.length === 0 || openCage) return;
    // Cells in no region are plain to see, and marking them would hide the region that is named.
    const named = faults.filter(({ kind }) => kind !== 'no-region' || faults.length === 1);
    const cells = new Set(named.flatMap((fault) => ('cells' in fault ? fault.cells : [])));
    verdicts.marks = { cells: [...cells].map((cell) => ({ cell, tone: 'remove' })) };
    return () => (verdicts.marks = undefined);
  });
</script>

{#if (faults.length > 0 && !openCage) || isAway}
  <AdviceCard title={t(WORDS[needed].title)} mood="bad" aside>
    {#each faults as fault, index (index)}<p>{t(faultMessage(fault, draft.layout))}</p>{/each}
    {#if !isAway}<p class="soft small"><Sentence message={message(WORDS[needed].how)} /></p>{/if}
    {#snippet actions()}
      {#if isAway}
        <PanelButton
          label={t(WORDS[needed].edit)}
          primary={panel.nextStep === 'card'}
          onclick={() => panel.enter(needed)}
        />
      {/if}
    {/snippet}
  </AdviceCard>
{:else if layer === 'regions'}
  <AdviceCard
    title={region === NO_REGION
      ? t('regions.title')
      : t('regions.current', {
          region: digitAt(region, 0),
          count: [...(rules.regions ?? '')].filter((symbol) => symbol === region).length,
          size: rules.size,
        })}
    aside
  >
    <p><Sentence message={message('regions.how')} /></p>
    <p class="soft small"><Sentence message={message('regions.keys')} /></p>
  </AdviceCard>
{:else if openCage}
  {const count = $derived(openCage.cells.length)}
  <AdviceCard title={t('cages.open', { count, sum: openCage.sum })} aside>
    <p>
      {#if openCage.sumCameFirst || (count === 1 && openCage.sum > 0)}
        <Sentence message={message('cages.sumFirst')} />
      {:else}
        {sumPrompt(sumRange(rules.size, count))}
      {/if}
    </p>
    {#snippet actions()}
      <PanelButton
        label={t('cages.close')}
        look="compact"
        onclick={() => ontyped(afterCageEnter(draft))}
      />
      <PanelButton
        label={t('control.cancel')}
        look="compact"
        onclick={() => ontyped(afterCageErase(draft))}
      />
    {/snippet}
  </AdviceCard>
{:else if chosen}
  <AdviceCard title={t('cages.chosen', { count: chosen.cells.length, sum: chosen.sum })} aside>
    <p><Sentence message={message('cages.howToFix')} /></p>
    <p class="soft small"><Sentence message={message('cages.next')} /></p>
  </AdviceCard>
{:else}
  <AdviceCard title={t('cages.title')} aside>
    <p><Sentence message={message('cages.how')} /></p>
    <p class="soft small"><Sentence message={message('cages.keys')} /></p>
  </AdviceCard>
{/if}
