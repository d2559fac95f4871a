<script lang="ts">
  import type { Arrivals } from '../app/navigation.svelte.ts';

  const { arrival }: { arrival?: Arrivals['play'] } = $props();
</script>

<h1>Play {arrival ? '…' : ''}</h1>
