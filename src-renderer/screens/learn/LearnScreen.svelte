<script lang="ts">
  import { isTechniqueId } from '../../../src-shared/puzzle/techniques.ts';
  import type { Arrivals } from '../../services/navigation.svelte.ts';
  import Contents from './Contents.svelte';
  import Lesson from './Lesson.svelte';
  import Practice from './Practice.svelte';
  import Rules from './Rules.svelte';

  const { arrival }: { arrival?: Arrivals['learn'] } = $props();
</script>

{#if arrival?.page === 'rules'}
  <Rules />
{:else if !arrival || !isTechniqueId(arrival.page)}
  <Contents />
{:else if arrival.practise}
  <Practice technique={arrival.page} />
{:else}
  <Lesson technique={arrival.page} />
{/if}
