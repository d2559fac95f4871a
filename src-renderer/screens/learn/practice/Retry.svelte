<!-- @component The very position of a game at which the player was stuck. -->
<script lang="ts" module>
  /** The same position again is no test, so it counts once. */
  const tried: string[] = [];
</script>

<script lang="ts">
  import type { Skill } from '../../../../src-shared/course/lessons.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { lessonName, record } from '../../../course/course.svelte.ts';
  import { call } from '../../../services/api.ts';
  import { go } from '../../../services/navigation.svelte.ts';
  import { Coming } from '../coming.svelte.ts';
  import PageHeading from '../PageHeading.svelte';
  import Question from './Question.svelte';

  const { skill, point }: { skill: Skill; point: { game: number; frame: number } } = $props();

  const coming = new Coming(() => call('learn.retry', point));

  function settle(isScored: boolean): void {
    const key = `${point.game} ${point.frame}`;
    if (!tried.includes(key)) void record([skill], { type: isScored ? 'found' : 'missed' });
    tried.push(key);
  }
</script>

<Question
  {skill}
  {coming}
  nextLabel={t('practice.more')}
  onresult={settle}
  onnext={() => go('learn', { page: skill, part: 'practice' })}
>
  {#snippet heading()}
    <PageHeading title={lessonName(skill)} subtitle={t('practice.fromGame')} />
  {/snippet}
</Question>
