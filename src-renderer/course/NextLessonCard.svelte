<!-- @component The lobby's way into the course: one click starts or continues it. -->
<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { MAIN_PATH } from '../../src-shared/course/lessons.ts';
  import { t } from '../../src-shared/text/index.ts';
  import { follow, knownCourse, lessonName, loadCourse } from './course.svelte.ts';

  const course = $derived(knownCourse());
  const loading = loadCourse();
</script>

<button class="tile" onclick={async () => follow((await loading).next)}>
  <GraduationCap aria-hidden="true" />
  <span class="words">
    {#if course?.isStarted}
      <span>
        {course.next ? t('course.nextIs', { lesson: lessonName(course.next) }) : t('course.over')}
      </span>
      <progress value={course.done} max={MAIN_PATH.length} aria-hidden="true"></progress>
      <span class="soft small">
        {course.due.length > 0
          ? t('course.progressAndDue', { done: course.done, lessons: MAIN_PATH.length })
          : t('course.progress', { done: course.done, lessons: MAIN_PATH.length })}
      </span>
    {:else}
      <span>{t('lobby.way.learn')}</span>
      <span class="soft small">{t('lobby.way.learn.blurb')}</span>
    {/if}
  </span>
</button>

<style>
  .words {
    display: grid;
    flex: 1;
    min-width: 0;
  }

  progress {
    margin: 0.2rem 0;
  }

  .small {
    font-weight: 400;
  }
</style>
