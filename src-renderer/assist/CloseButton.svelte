<!-- @component The cross that closes a card. A click on it leaves the keyboard on the board. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { keepFocus } from '../ui/focus.ts';

  const { label, onclick }: { label: string; onclick: () => void } = $props();
</script>

<button class="quiet compact" aria-label={label} onmousedown={keepFocus} {onclick}><X /></button>

<style>
  button {
    position: absolute;
    top: 0.55rem;
    right: 0.35rem;
  }

  @media (max-height: 760px) {
    button {
      top: 0.1rem;
      right: 0.1rem;
    }
  }
</style>
