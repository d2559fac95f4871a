<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import { t } from '../../../src-shared/text/index.ts';
  import { currentVisit, go, goToFront } from '../../services/navigation.svelte.ts';

  interface Props {
    title: string;
    subtitle?: string;
    /** Buttons for turning the page. */
    children?: Snippet;
  }

  const { title, subtitle, children }: Props = $props();
  const { back } = currentVisit();
</script>

<div>
  <div class="bar">
    {#if back}
      <button class="compact" onclick={() => go(back.screen, back.arrival)}>
        <ArrowLeft />{t('learn.back', { screen: back.screen })}
      </button>
    {:else}
      <button class="quiet compact" onclick={() => goToFront('learn')}>
        <ArrowLeft />{t('learn.allLessons')}
      </button>
    {/if}
    {@render children?.()}
  </div>
  <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{title}</h1>
  {#if subtitle}<p class="soft">{subtitle}</p>{/if}
</div>

<style>
  .bar {
    display: flex;
    margin-bottom: 0.2rem;
  }

  button {
    margin-right: auto;
  }

  .quiet {
    padding-left: 0.1rem;
  }

  h1 {
    outline: none;
  }

  @media (height < 560px) {
    .bar {
      margin-bottom: 0;
    }

    h1 {
      font-size: 1.35rem;
    }
  }
</style>
