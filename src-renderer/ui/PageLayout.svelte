<!-- @component A screen with no main board: a heading, its buttons, and a column that scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    subtitle?: string;
    /** The column's greatest width, as CSS. */
    width?: string;
    /** For content that scrolls by itself: the page is then exactly as tall as the window. */
    fills?: boolean;
    actions?: Snippet;
    children: Snippet;
  }

  const { title, subtitle, width = '72rem', fills = false, actions, children }: Props = $props();
</script>

<div class="scroller">
  <div class={['page stack', { fills }]} style:max-width={width}>
    <div class="heading cluster">
      <div class="titles">
        <h1>{title}</h1>
        {#if subtitle}<p class="soft">{subtitle}</p>{/if}
      </div>
      {@render actions?.()}
    </div>
    {@render children()}
  </div>
</div>

<style>
  .scroller {
    position: relative;
    height: 100%;
    overflow-y: auto;
  }

  .page {
    gap: 1.1rem;
    margin: 0 auto;
    padding: var(--margin);
  }

  .fills {
    height: 100%;
  }

  .titles {
    flex: 1;
    min-width: 12rem;
  }
</style>
