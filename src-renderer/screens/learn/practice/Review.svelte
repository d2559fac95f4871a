<!-- @component One position for each technique that is due to come back. -->
<script lang="ts">
  import { t } from '../../../../src-shared/text/index.ts';
  import { knownCourse, lessonName, record } from '../../../course/course.svelte.ts';
  import { call } from '../../../services/api.ts';
  import { Coming } from '../coming.svelte.ts';
  import PageHeading from '../PageHeading.svelte';
  import Ending from './Ending.svelte';
  import Question from './Question.svelte';

  // As it was on arrival: each answer takes its technique off the course's own list.
  const due = knownCourse()?.due ?? [];

  let at = $state(0);
  let remembered = $state(0);

  const coming = due.length > 0 ? new Coming(() => call('learn.exercise', due[at])) : undefined;

  function settle(isScored: boolean): void {
    if (isScored) remembered++;
    void record([due[at]], { type: isScored ? 'found' : 'missed' });
  }

  function next(): void {
    if (++at < due.length) void coming?.next();
  }
</script>

{#if coming && at < due.length}
  <Question
    skill={due[at]}
    {coming}
    tally={t('course.slide', { at: at + 1, count: due.length })}
    nextLabel={t(at < due.length - 1 ? 'practice.next' : 'practice.finish')}
    onresult={settle}
    onnext={next}
  >
    {#snippet heading()}
      <PageHeading title={lessonName(due[at])} subtitle={t('course.review.title')} />
    {/snippet}
  </Question>
{:else}
  <Ending
    title={t('course.review.result', { remembered, count: due.length })}
    message={t(remembered === due.length ? 'course.review.allRight' : 'course.review.someMissed')}
  />
{/if}
