<script lang="ts">
  import Circle from '@lucide/svelte/icons/circle';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CirclePlay from '@lucide/svelte/icons/circle-play';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import { MASTERIES, type Course } from '../../../../src-shared/course/course.ts';
  import { CHAPTERS, type ChapterId } from '../../../../src-shared/course/lessons.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { follow, lessonName } from '../../../course/course.svelte.ts';

  /** A side path's chapter has no number. */
  const { id, number, course }: { id: ChapterId; number?: number; course: Course } = $props();

  const ICONS = { done: CircleCheck, skipped: SkipForward, next: CirclePlay, ahead: Circle };

  /** There are too many lessons to reach by Tab alone. */
  function buttonAfter({ key, currentTarget }: KeyboardEvent): HTMLElement | null | undefined {
    const all = [...document.querySelectorAll<HTMLElement>('.chapter button')];
    const chapters = [...document.querySelectorAll('.chapter')];
    const at = all.findIndex((button) => button === currentTarget);
    const row = chapters.findIndex((chapter) => chapter.contains(all[at]));
    if (key === 'ArrowLeft' || key === 'ArrowRight')
      return all[at + (key === 'ArrowLeft' ? -1 : 1)];
    const rows = key === 'ArrowUp' ? -1 : key === 'ArrowDown' ? 1 : undefined;
    return rows && chapters[row + rows]?.querySelector('button');
  }

  function press(event: KeyboardEvent): void {
    const next = buttonAfter(event);
    if (next) event.preventDefault();
    next?.focus();
  }
</script>

<li class="chapter">
  <div>
    <h3>
      {number
        ? t('course.numbered', { number, chapter: t(`course.chapter.${id}`) })
        : t(`course.chapter.${id}`)}
    </h3>
    <p class="soft small">{t(`course.chapter.${id}.about`)}</p>
  </div>
  <div class="lessons">
    {#each CHAPTERS[id] as lesson (lesson)}
      {const { stage, mastery } = $derived(course.lessons[lesson])}
      {const status = $derived(
        stage === 'done' || stage === 'skipped' ? stage : lesson === course.next ? 'next' : 'ahead',
      )}
      {const Icon = $derived(ICONS[status])}
      {const name = $derived(lessonName(lesson))}
      <button
        id="lesson-{lesson}"
        class={status}
        aria-label={t('course.lessonLabel', { lesson: name, status, mastery })}
        onclick={() => follow(lesson)}
        onkeydown={press}
      >
        <Icon aria-hidden="true" />
        <span class="words">
          {name}
          {#if mastery !== 'none'}
            <span class="soft small">
              <span class="pips">
                {#each MASTERIES.slice(1) as step, index (step)}
                  <i class={{ reached: index < MASTERIES.indexOf(mastery) }}></i>
                {/each}
              </span>
              {t(`course.mastery.${mastery}`)}
            </span>
          {/if}
        </span>
      </button>
    {/each}
  </div>
</li>

<style>
  .chapter {
    display: grid;
    grid-template-columns: minmax(0, 15rem) minmax(0, 1fr);
    gap: 1rem;
    padding: 0.6rem 0;
    border-top: 1px solid var(--rule);
  }

  .lessons {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11.5rem, 1fr));
    align-content: start;
    gap: 0.4rem;
  }

  button {
    justify-content: start;
    min-height: 3.2rem;
    padding: 0.2rem 0.7rem;
    line-height: 1.25;
    text-align: left;
    white-space: normal;
  }

  button > :global(svg) {
    color: var(--soft-ink);
  }

  .done > :global(svg) {
    color: var(--right);
  }

  .next {
    border-color: var(--pen);
  }

  .next > :global(svg) {
    color: var(--pen);
  }

  .words {
    display: grid;
  }

  .small {
    font-weight: 400;
  }

  .pips {
    display: inline-flex;
    gap: 0.15em;
  }

  i {
    width: 0.6em;
    height: 0.6em;
    border: 1px solid var(--pen);
  }

  .reached {
    background: var(--pen);
  }
</style>
