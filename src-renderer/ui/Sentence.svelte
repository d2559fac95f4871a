<!-- @component A message whose tags, such as `<kbd>`, are drawn as elements. Its values stay text. -->
<script lang="ts">
  import { partsOf } from '../../src-shared/text/index.ts';
  import type { Message } from '../../src-shared/text/message.ts';

  const { message }: { message: Message } = $props();
</script>

{#each partsOf(message) as { text, tag }, index (index)}
  {#if tag}<svelte:element this={tag}>{text}</svelte:element>{:else}{text}{/if}
{/each}
