<script lang="ts">
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import { message } from '../../../src-shared/text/message.ts';
  import Sentence from '../../ui/Sentence.svelte';

  const { title, endsWithCheck }: { title: string; endsWithCheck?: boolean } = $props();
</script>

<div class="tip">
  <Keyboard />
  <div>
    <p class="title">{title}</p>
    <p class="soft small"><Sentence message={message('typing.keys')} /></p>
    {#if endsWithCheck}<p class="soft small"><Sentence message={message('typing.end')} /></p>{/if}
  </div>
</div>

<style>
  .tip {
    display: flex;
    align-items: center;
    gap: 0.8rem;
  }

  .tip > :global(svg) {
    flex: none;
    width: 1.6rem;
    height: 1.6rem;
    color: var(--pen);
    stroke-width: 1.7;
  }

  .title {
    font-weight: 600;
  }
</style>
