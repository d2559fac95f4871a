<!-- @component A screen with no main board: a heading, its buttons, and a column that scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    subtitle?: string;
    /** For a page whose parts have headings of their own: only a screen reader gets the title. */
    hidesTitle?: boolean;
    /** The column's greatest width, as CSS. */
    width?: string;
    /** For content that scrolls by itself: the page is then exactly as tall as the window. */
    fills?: boolean;
    actions?: Snippet;
    children: Snippet;
  }

  const {
    title,
    subtitle,
    hidesTitle = false,
    width = '72rem',
    fills = false,
    actions,
    children,
  }: Props = $props();
</script>

<div class="scroller">
  <div class={['page stack', { fills }]} style:max-width={width}>
    <div class={['heading cluster', { 'visually-hidden': hidesTitle }]}>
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
    gap: min(1.1rem, 2.4vh);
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

  @media (height < 560px) {
    .page {
      gap: 0.45rem;
      padding-top: 0.45rem;
    }

    .titles {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      column-gap: 0.8rem;
    }

    h1 {
      font-size: 1.45rem;
    }

    .heading :global(button) {
      min-height: 2.1rem;
    }
  }
</style>
