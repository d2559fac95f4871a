<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import { goToFront } from '../../services/navigation.svelte.ts';

  interface Props {
    title: string;
    subtitle: string;
    /** Buttons for turning the page. */
    children?: Snippet;
  }

  const { title, subtitle, children }: Props = $props();
</script>

<div>
  <div class="bar">
    <button class="quiet compact" onclick={() => goToFront('learn')}>
      <ArrowLeft /> All lessons
    </button>
    {@render children?.()}
  </div>
  <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{title}</h1>
  <p class="soft">{subtitle}</p>
</div>

<style>
  .bar {
    display: flex;
    margin-bottom: 0.2rem;
  }

  button {
    margin-right: auto;
    padding-left: 0.1rem;
  }

  h1 {
    outline: none;
  }
</style>
