<!-- @component A square board that takes all the room it can, and one calm panel beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    board: Snippet;
    /** The panel. It scrolls if it must. */
    children: Snippet;
    /** Stays at the panel's foot, level with the board's lower edge. */
    footer?: Snippet;
    /** One line above the board, such as a file's name. */
    caption?: string;
    /** The panel's least width at the normal text size, in rem. */
    panelWidth?: string;
  }

  const { board, children, footer, caption, panelWidth = '21rem' }: Props = $props();
</script>

<div class="room">
  <div class={['layout', { captioned: caption }]} style:--least-panel={panelWidth}>
    <div class="board">
      {#if caption}<p class="caption soft small" title={caption}>{caption}</p>{/if}
      <div class="square">{@render board()}</div>
    </div>
    <div class="panel stack">
      <div class="body stack">{@render children()}</div>
      {#if footer}<div class="stack">{@render footer()}</div>{/if}
    </div>
  </div>
</div>

<style>
  .room {
    height: 100%;
    padding: var(--margin);
    container-type: size;
  }

  .layout {
    --caption: 0rem;
    /* As at the normal text size, so that larger text never shrinks the board. */
    --kept-for-panel: calc(var(--least-panel) / var(--text-scale));
    --side: min(100cqh - var(--caption), 100cqw - var(--kept-for-panel) - var(--margin));

    display: flex;
    justify-content: center;
    gap: var(--margin);
    height: 100%;
  }

  .captioned {
    --caption: 1.6rem;
  }

  .board {
    flex: none;
    width: var(--side);
  }

  .caption {
    height: var(--caption);
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .square {
    position: relative;
    height: var(--side);
  }

  .panel {
    flex: 0 1 calc(var(--least-panel) + 6rem);
    min-width: 0;
  }

  /* The margin and padding leave room for focus rings, which scrolling would clip. */
  .body {
    position: relative;
    flex: 1;
    gap: 0.85rem;
    min-height: 0;
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
    scrollbar-width: thin;
  }
</style>
