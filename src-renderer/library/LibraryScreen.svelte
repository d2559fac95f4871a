<script lang="ts">
  import type { Arrivals } from '../app/navigation.svelte.ts';

  const { arrival }: { arrival?: Arrivals['library'] } = $props();
</script>

<h1>Library {arrival ? '…' : ''}</h1>
