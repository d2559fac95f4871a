<!-- @component All about one technique on a page, for looking it up. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { REFERENCE_CARDS } from '../../../src-shared/course/lessons.ts';
  import { marksOf } from '../../../src-shared/logic/marks.ts';
  import { layoutFor } from '../../../src-shared/puzzle/board-text.ts';
  import type { Marks } from '../../../src-shared/puzzle/marks.ts';
  import { TECHNIQUES, type TechniqueId } from '../../../src-shared/puzzle/techniques.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import AdviceCard from '../../assist/AdviceCard.svelte';
  import { candidateGridCells, needsCandidates } from '../../assist/candidate-cells.ts';
  import StepReasoning from '../../assist/StepReasoning.svelte';
  import Board from '../../board/Board.svelte';
  import { call } from '../../services/api.ts';
  import { go } from '../../services/navigation.svelte.ts';
  import BoardLayout from '../../ui/BoardLayout.svelte';
  import { Coming } from './coming.svelte.ts';
  import PageHeading from './PageHeading.svelte';
  import Pending from './Pending.svelte';

  const { technique }: { technique: TechniqueId } = $props();

  const examples = new Coming(() => call('learn.example', technique));
  let lit = $state.raw<Marks>();
  const example = $derived(examples.current);
  const layout = $derived(layoutFor(example ?? {}));
  const { level } = $derived(TECHNIQUES[technique]);
  const summary = $derived(t(`lesson.${technique}.summary`));
  const paragraphs = $derived(t(`lesson.${technique}.how`).split('\n'));
  const place = $derived(REFERENCE_CARDS.indexOf(technique));
</script>

<BoardLayout panelWidth="23rem">
  {#snippet board()}
    {#if example}
      <Board
        {layout}
        coordinates="numbers"
        cells={candidateGridCells(
          layout,
          example.givens,
          example.position,
          needsCandidates(example.step),
        )}
        marks={lit ?? marksOf(layout, example.step)}
      />
    {:else}
      <Pending coming={examples} />
    {/if}
  {/snippet}

  <PageHeading title={t(`technique.${technique}`)} subtitle="{t(`level.${level}`)} · {summary}">
    <button class="quiet compact" onclick={() => go('learn', { page: technique, part: 'lesson' })}>
      {t('learn.stepByStep')}
    </button>
    <button
      class="quiet compact arrow"
      title={t('learn.previousLesson')}
      aria-label={t('learn.previousLesson')}
      onclick={() => go('learn', { page: REFERENCE_CARDS[place - 1] ?? 'rules' })}
    >
      <ChevronLeft />
    </button>
    <button
      class="quiet compact arrow"
      title={t('learn.nextLesson')}
      aria-label={t('learn.nextLesson')}
      disabled={place === REFERENCE_CARDS.length - 1}
      onclick={() => go('learn', { page: REFERENCE_CARDS[place + 1] })}
    >
      <ChevronRight />
    </button>
  </PageHeading>
  {#each paragraphs as paragraph (paragraph)}<p>{paragraph}</p>{/each}
  <div role="status">
    {#if example}
      <AdviceCard title={t('learn.onThisBoard')} aside>
        <StepReasoning {layout} step={example.step} onlight={(marks) => (lit = marks)} />
      </AdviceCard>
    {/if}
  </div>
  <div>
    <h2>{t('learn.howToSpot')}</h2>
    <p>{t(`lesson.${technique}.spot`)}</p>
  </div>

  {#snippet footer()}
    <div class="row">
      <button onclick={() => examples.next()}>{t('learn.anotherExample')}</button>
      <button class="primary" onclick={() => go('learn', { page: technique, part: 'practice' })}>
        {t('learn.practise')}
      </button>
    </div>
  {/snippet}
</BoardLayout>

<style>
  .arrow {
    padding-inline: 0.3rem;
  }
</style>
