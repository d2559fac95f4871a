<script lang="ts">
  import type { Arrivals } from '../app/navigation.svelte.ts';

  const { arrival }: { arrival?: Arrivals['lab'] } = $props();
</script>

<h1>Lab {arrival ? '…' : ''}</h1>
