<!-- @component Learn's front page: what to do next, the course, and the reference cards. -->
<script lang="ts">
  import { MASTERIES } from '../../../../src-shared/course/course.ts';
  import {
    isSkill,
    type LessonId,
    MAIN_CHAPTER_IDS,
    MAIN_PATH,
    SIDE_CHAPTER_IDS,
  } from '../../../../src-shared/course/lessons.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import {
    follow,
    knownCourse,
    lessonName,
    loadCourse,
    studyGames,
  } from '../../../course/course.svelte.ts';
  import LessonSuggestion from '../../../course/LessonSuggestion.svelte';
  import { runCommand } from '../../../services/commands.ts';
  import { go } from '../../../services/navigation.svelte.ts';
  import PageLayout from '../../../ui/PageLayout.svelte';
  import { Coming } from '../coming.svelte.ts';
  import Pending from '../Pending.svelte';
  import Chapter from './Chapter.svelte';
  import { keepPlace } from './keep-place.ts';
  import Reference from './Reference.svelte';

  const loading = new Coming(loadCourse);
  void studyGames();

  let reference = $state<HTMLElement>();

  const course = $derived(knownCourse());

  function goOn(next: LessonId | null): void {
    if (next || !course) return follow(next);
    const { lessons } = course;
    const weakest = MAIN_PATH.filter(isSkill).reduce((a, b) =>
      MASTERIES.indexOf(lessons[b].mastery) < MASTERIES.indexOf(lessons[a].mastery) ? b : a,
    );
    go('learn', { page: weakest, part: 'practice' });
  }

  function showReference(): void {
    reference?.scrollIntoView();
    reference?.focus();
  }
</script>

<PageLayout title={t('learn.title')} subtitle={t('learn.subtitle')}>
  {#snippet actions()}
    <button onclick={showReference}>{t('learn.reference')}</button>
    <button onclick={() => runCommand('keyboard-help')}>{t('learn.keyboardHelp')}</button>
  {/snippet}

  {#if course}
    {const { isStarted, next, done, due } = $derived(course)}
    {const progress = $derived(t('course.progress', { done, lessons: MAIN_PATH.length }))}
    <section class="card cluster" {@attach keepPlace}>
      <div class="next">
        <h2>
          {#if !next}
            {t('course.over')}
          {:else}
            {isStarted ? t('course.nextIs', { lesson: lessonName(next) }) : t('course.welcome')}
          {/if}
        </h2>
        <progress value={done} max={MAIN_PATH.length} aria-label={progress}></progress>
        <p class="soft small">{isStarted ? progress : t('course.welcome.about')}</p>
      </div>
      <div class="cluster">
        <button id="continue" class="primary" onclick={() => goOn(next)}>
          {t(!next ? 'course.keepPractising' : isStarted ? 'course.continue' : 'course.start')}
        </button>
        <button id="placement" onclick={() => go('learn', { page: 'placement' })}>
          {t('course.placement.title')}
        </button>
      </div>
    </section>

    {#if due.length > 0}
      <section class="card cluster due">
        <p class="next">
          <strong>{t('course.review.title')}</strong>
          <span class="soft small">
            {t('course.review.about', { lessons: due.map(lessonName) })}
          </span>
        </p>
        <button class="compact" onclick={() => go('learn', { page: 'review' })}>
          {t('course.review.begin')}
        </button>
      </section>
    {/if}
    {#each course.suggestions as point (point.technique)}
      <LessonSuggestion game={point.game} {point} onopen={(arrival) => go('learn', arrival)} />
    {/each}

    <section class="stack">
      <h2>{t('course.title')}</h2>
      <ol>
        {#each MAIN_CHAPTER_IDS as id, index (id)}<Chapter
            {id}
            number={index + 1}
            {course}
          />{/each}
      </ol>
      <h2>{t('course.sidePaths')}</h2>
      <ul>
        {#each SIDE_CHAPTER_IDS as id (id)}<Chapter {id} {course} />{/each}
      </ul>
    </section>

    <div class="cluster">
      <h2 class="next" tabindex="-1" bind:this={reference}>{t('learn.reference')}</h2>
      <button id="rules" onclick={() => follow('rules')}>{t('learn.rules')}</button>
    </div>
    <Reference />
  {:else}
    <Pending coming={loading} />
  {/if}
</PageLayout>

<style>
  .card {
    column-gap: 1.5rem;
  }

  .due {
    padding: 0.6rem 0.8rem;
  }

  .next {
    display: grid;
    flex: 1 1 16rem;
    gap: 0.35rem;
    outline: none;
    scroll-margin-top: 1rem;
  }

  .due .next {
    gap: 0;
  }

  strong {
    font-weight: 600;
  }

  ol,
  ul {
    padding: 0;
    list-style: none;
  }
</style>
