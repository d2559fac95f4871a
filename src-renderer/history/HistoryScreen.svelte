<script lang="ts">
  import type { Arrivals } from '../app/navigation.svelte.ts';

  const { arrival }: { arrival?: Arrivals['history'] } = $props();
</script>

<h1>History {arrival ? '…' : ''}</h1>
