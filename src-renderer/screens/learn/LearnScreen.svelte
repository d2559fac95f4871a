<script lang="ts">
  import { isLessonId, isSkill } from '../../../src-shared/course/lessons.ts';
  import type { Arrivals } from '../../services/navigation.svelte.ts';
  import Contents from './contents/Contents.svelte';
  import Placement from './practice/Placement.svelte';
  import Practice from './practice/Practice.svelte';
  import Retry from './practice/Retry.svelte';
  import Review from './practice/Review.svelte';
  import ReferenceCard from './ReferenceCard.svelte';
  import Introduction from './slides/Introduction.svelte';
  import Lesson from './slides/Lesson.svelte';
  import WholePuzzle from './WholePuzzle.svelte';

  const { arrival }: { arrival?: Arrivals['learn'] } = $props();
  const page = $derived(arrival?.page ?? 'contents');
</script>

{#if page === 'placement'}
  <Placement />
{:else if page === 'review'}
  <Review />
{:else if !isLessonId(page)}
  <Contents />
{:else if !isSkill(page)}
  <Introduction lesson={page} />
{:else if arrival?.retry}
  <Retry skill={page} point={arrival.retry} />
{:else if arrival?.part === 'practice'}
  <Practice skill={page} />
{:else if arrival?.part === 'puzzle'}
  <WholePuzzle skill={page} />
{:else if arrival?.part === 'lesson' || page === 'scanning'}
  <Lesson skill={page} />
{:else}
  <ReferenceCard technique={page} />
{/if}
