<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import { t } from '../../../src-shared/text/index.ts';
  import { currentVisit, go, goToFront } from '../../services/navigation.svelte.ts';
  import { isScreenKey } from '../../ui/focus.ts';

  interface Props {
    title: string;
    subtitle?: string;
    /** Buttons for turning the page. */
    children?: Snippet;
  }

  const { title, subtitle, children }: Props = $props();
  const { back } = currentVisit();

  const leave = (): void => (back ? go(back.screen, back.arrival) : goToFront('learn'));

  function press(event: KeyboardEvent): void {
    const isFree = isScreenKey(event) && !document.querySelector(':popover-open');
    if (event.key === 'Escape' && isFree) leave();
  }
</script>

<svelte:window onkeydown={press} />

<div>
  <div class="bar">
    {#if back}
      <button class="compact" onclick={leave}>
        <ArrowLeft />{t('learn.back', { screen: back.screen })}
      </button>
    {:else}
      <button class="quiet compact" onclick={leave}>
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
    flex-wrap: wrap;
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
