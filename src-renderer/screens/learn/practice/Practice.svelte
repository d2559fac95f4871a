<script lang="ts">
  import type { Skill } from '../../../../src-shared/course/lessons.ts';
  import { goalOf } from '../../../../src-shared/course/progress.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { knownCourse, loadCourse, record } from '../../../course/course.svelte.ts';
  import { call } from '../../../services/api.ts';
  import { go } from '../../../services/navigation.svelte.ts';
  import { Coming } from '../coming.svelte.ts';
  import LessonHeading from '../LessonHeading.svelte';
  import Question from './Question.svelte';

  const { skill }: { skill: Skill } = $props();

  const coming = new Coming(() => call('learn.exercise', skill));
  void loadCourse();

  /** This very position met the goal. Practice is endless for whoever comes back after that. */
  let isReady = $state(false);

  const found = $derived(knownCourse()?.lessons[skill].found ?? 0);
  const goal = $derived(goalOf(skill));

  function settle(isScored: boolean): void {
    isReady = isScored && found === goal - 1;
    void record([skill], { type: isScored ? 'found' : 'missed' });
  }
</script>

<Question
  {skill}
  {coming}
  tally={found <= goal ? t('practice.tally', { found, goal }) : t('practice.total', { found })}
  nextLabel={t(isReady ? 'practice.toPuzzle' : 'practice.next')}
  onresult={settle}
  onnext={() => (isReady ? go('learn', { page: skill, part: 'puzzle' }) : coming.next())}
>
  {#snippet heading()}<LessonHeading {skill} part="practice" />{/snippet}
</Question>
