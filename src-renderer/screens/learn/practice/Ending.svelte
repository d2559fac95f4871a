<!-- @component The end of a review or of placement, and the way on to the course. -->
<script lang="ts">
  import { t } from '../../../../src-shared/text/index.ts';
  import { follow, knownCourse, lessonName } from '../../../course/course.svelte.ts';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import { isScreenKey } from '../../../ui/focus.ts';

  const { title, message }: { title: string; message: string } = $props();
  const next = $derived(knownCourse()?.next);

  function press(event: KeyboardEvent): void {
    if (event.key === 'Escape' && isScreenKey(event)) follow(null);
  }
</script>

<svelte:window onkeydown={press} />

<div role="status">
  <EmptyState {title} {message}>
    <button onclick={() => follow(null)}>{t('learn.allLessons')}</button>
    {#if next}
      <button class="primary" onclick={() => follow(next)} {@attach (button) => button.focus()}>
        {t('course.nextIs', { lesson: lessonName(next) })}
      </button>
    {/if}
  </EmptyState>
</div>

<style>
  div {
    height: 100%;
  }
</style>
