<script lang="ts">
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import { symbolOf } from '../../../src-shared/puzzle/cells.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { message } from '../../../src-shared/text/message.ts';
  import Sentence from '../../ui/Sentence.svelte';
  import { editor } from './editor.svelte.ts';

  const { title, endsWithCheck }: { title: string; endsWithCheck?: boolean } = $props();

  const { size } = $derived(editor.layout);
</script>

<div class="tip">
  <Keyboard />
  <div>
    <p class="title">{title}</p>
    <p class="soft small"><Sentence message={message('typing.keys')} /></p>
    {#if size > 9}
      <p class="soft small">{t('typing.letters', { size, last: symbolOf(size) })}</p>
    {/if}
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
