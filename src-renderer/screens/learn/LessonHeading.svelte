<!-- @component A lesson's name, and its three parts. Any of them can be opened at any time. -->
<script lang="ts">
  import type { Skill } from '../../../src-shared/course/lessons.ts';
  import { PARTS, type Part } from '../../../src-shared/course/progress.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { lessonName } from '../../course/course.svelte.ts';
  import { go } from '../../services/navigation.svelte.ts';
  import PageHeading from './PageHeading.svelte';

  const { skill, part }: { skill: Skill; part: Part } = $props();
</script>

<div>
  <PageHeading title={lessonName(skill)} />
  <div class="parts" role="group" aria-label={t('course.parts')}>
    {#each PARTS as one (one)}
      <button
        class="quiet compact"
        aria-current={one === part ? 'step' : undefined}
        onclick={() => go('learn', { page: skill, part: one })}
      >
        {t(`course.part.${one}`)}
      </button>
    {/each}
  </div>
</div>

<style>
  .parts {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.9rem;
    border-bottom: 1px solid var(--rule);
  }

  .parts button {
    min-height: clamp(1.7rem, 5vh, 2.3rem);
    padding: 0;
    border-radius: 0;
  }

  .parts button[aria-current] {
    box-shadow: 0 2px 0 var(--pen);
    color: var(--ink);
  }
</style>
