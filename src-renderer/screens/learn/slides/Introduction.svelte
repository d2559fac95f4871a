<!-- @component The rules, notes or Killer's rules, each tried on the board. -->
<script lang="ts">
  import { lessonAfter, type Introduction } from '../../../../src-shared/course/lessons.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { follow, lessonName, record } from '../../../course/course.svelte.ts';
  import { go } from '../../../services/navigation.svelte.ts';
  import PageHeading from '../PageHeading.svelte';
  import { INTRODUCTION_SLIDES } from './introduction-slides.ts';
  import Slides from './Slides.svelte';

  const { lesson }: { lesson: Introduction } = $props();
</script>

<Slides
  slides={INTRODUCTION_SLIDES[lesson]()}
  endLabel={t(lesson === 'rules' ? 'learn.firstLesson' : 'learn.nextLesson')}
  onread={() => record([lesson], { type: 'read' })}
  onend={() => follow(lessonAfter(lesson))}
>
  {#snippet heading()}
    <PageHeading
      title={lessonName(lesson)}
      subtitle={lesson === 'rules' ? t('rules.goal') : undefined}
    />
  {/snippet}
  {#snippet otherEnd()}
    {#if lesson === 'rules'}
      <button onclick={() => go('play', { chooseLevel: true })}>{t('learn.play')}</button>
    {/if}
  {/snippet}
</Slides>
