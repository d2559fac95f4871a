<!-- @component The frame of one step of the review: a heading, its buttons, and the rest of the room. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    message: string;
    buttons: Snippet;
    /** May size itself in container units. */
    children: Snippet;
  }

  const { title, message, buttons, children }: Props = $props();
</script>

<div class="step">
  <div class="head">
    <h1>{title}</h1>
    <div class="buttons">{@render buttons()}</div>
    <p class="soft" role="status">{message}</p>
  </div>
  <div class="room">{@render children()}</div>
</div>

<style>
  .step {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    max-width: 165vh;
    height: 100%;
    margin-inline: auto;
    padding: var(--margin);
  }

  .head {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    column-gap: 1rem;
  }

  p {
    grid-column: 1 / -1;
  }

  .buttons {
    display: flex;
    gap: var(--gap);
  }

  .room {
    flex: 1;
    min-height: 0;
    container-type: size;
  }
</style>
