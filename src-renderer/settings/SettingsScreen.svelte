<script lang="ts">
  import type { Arrivals } from '../app/navigation.svelte.ts';

  const { arrival }: { arrival?: Arrivals['settings'] } = $props();
</script>

<h1>Settings {arrival ? '…' : ''}</h1>
