<!-- @component Leads from a finished game back to the course, if it was a lesson's whole puzzle. -->
<script lang="ts">
  import { lessonAfter } from '../../src-shared/course/lessons.ts';
  import { t } from '../../src-shared/text/index.ts';
  import { follow, lessonName, loadCourse } from './course.svelte.ts';

  const { game, onfound }: { game: number; onfound: () => void } = $props();

  function takeLead(button: HTMLElement): void {
    button.focus();
    onfound();
  }
</script>

{#await loadCourse() then { lessons }}
  {const state = $derived(Object.values(lessons).find((one) => one.game === game))}
  {#if state}
    {const next = $derived(state.stage === 'done' ? lessonAfter(state.lesson) : state.lesson)}
    <button class="primary" onclick={() => follow(next)} {@attach takeLead}>
      {next && next !== state.lesson
        ? t('course.nextIs', { lesson: lessonName(next) })
        : t('course.backToCourse')}
    </button>
  {/if}
{/await}

<style>
  button {
    flex: none;
    white-space: normal;
  }
</style>
