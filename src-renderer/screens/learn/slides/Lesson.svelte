<script lang="ts">
  import { onMount } from 'svelte';
  import type { Skill } from '../../../../src-shared/course/lessons.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { record } from '../../../course/course.svelte.ts';
  import { call } from '../../../services/api.ts';
  import { go } from '../../../services/navigation.svelte.ts';
  import { Coming } from '../coming.svelte.ts';
  import LessonHeading from '../LessonHeading.svelte';
  import Pending from '../Pending.svelte';
  import Slides from './Slides.svelte';
  import { techniqueSlides } from './technique-slides.ts';

  const { skill }: { skill: Skill } = $props();

  const boards = new Coming(() =>
    Promise.all([call('learn.example', skill), call('learn.exercise', skill)]),
  );

  onMount(() => void record([skill], { type: 'opened' }));
</script>

<Slides
  slides={boards.current ? techniqueSlides(skill, ...boards.current) : []}
  endLabel={t('course.tryIt')}
  onread={() => record([skill], { type: 'read' })}
  onend={() => go('learn', { page: skill, part: 'practice' })}
>
  {#snippet pending()}<Pending coming={boards} />{/snippet}
  {#snippet heading()}<LessonHeading {skill} part="lesson" />{/snippet}
</Slides>
