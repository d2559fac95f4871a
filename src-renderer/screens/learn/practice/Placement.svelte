<!-- @component Harder and harder positions, until one is missed. What lies below it is skipped. -->
<script lang="ts">
  import { lessonsThrough, PLACEMENT } from '../../../../src-shared/course/lessons.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { lessonName, loadCourse, record } from '../../../course/course.svelte.ts';
  import { call } from '../../../services/api.ts';
  import { Coming } from '../coming.svelte.ts';
  import PageHeading from '../PageHeading.svelte';
  import Ending from './Ending.svelte';
  import Question from './Question.svelte';

  let at = $state(0);
  let passed = $state(0);
  let isSettled = $state(false);
  let isOver = $state(false);

  const coming = new Coming(() => call('learn.exercise', PLACEMENT[at].skill));
  const goesOn = $derived(passed > at && passed < PLACEMENT.length);

  function settle(isScored: boolean): void {
    isSettled = true;
    if (!isScored) return;
    passed++;
    void record(lessonsThrough(PLACEMENT[at].chapter), { type: 'skipped' });
  }

  async function next(): Promise<void> {
    if (goesOn) {
      [at, isSettled] = [at + 1, false];
      return coming.next();
    }
    await loadCourse();
    isOver = true;
  }
</script>

{#if isOver}
  {const count = $derived(passed > 0 ? lessonsThrough(PLACEMENT[passed - 1].chapter).length : 0)}
  <Ending title={t('course.placement.result', { count })} message={t('course.placement.open')} />
{:else}
  <Question
    skill={PLACEMENT[at].skill}
    {coming}
    tally={t('course.slide', { at: at + 1, count: PLACEMENT.length })}
    nextLabel={t(
      goesOn ? 'practice.next' : isSettled ? 'practice.finish' : 'course.placement.stop',
    )}
    onresult={settle}
    onnext={next}
  >
    {#snippet heading()}
      <PageHeading title={lessonName(PLACEMENT[at].skill)} subtitle={t('course.placement.about')} />
    {/snippet}
  </Question>
{/if}
