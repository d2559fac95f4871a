<script lang="ts">
  import type { Arrivals } from '../app/navigation.svelte.ts';

  const { arrival }: { arrival?: Arrivals['solve'] } = $props();
</script>

<h1>Solve {arrival ? '…' : ''}</h1>
