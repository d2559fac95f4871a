<script lang="ts">
  import type { Arrivals } from '../app/navigation.svelte.ts';

  const { arrival }: { arrival?: Arrivals['learn'] } = $props();
</script>

<h1>Learn {arrival ? '…' : ''}</h1>
