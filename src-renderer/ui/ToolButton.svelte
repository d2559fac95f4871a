<!-- @component An icon above its name. A click leaves the keyboard on the board. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { keepFocus } from './focus.ts';

  interface Props extends HTMLButtonAttributes {
    icon: Component;
    label: string;
    /** Makes it a switch. */
    pressed?: boolean;
  }

  const { icon: Icon, label, pressed, ...attributes }: Props = $props();
</script>

<button aria-pressed={pressed} onmousedown={keepFocus} {...attributes}><Icon />{label}</button>

<style>
  button {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 0.15rem;
    min-height: clamp(2.7rem, 7vh, 3.7rem);
    padding: 0 0.25rem;
    border-color: transparent;
    background: none;
    font-size: 0.82rem;
    line-height: 1.2;
  }

  button > :global(svg) {
    width: 1.3rem;
    height: 1.3rem;
    stroke-width: 1.8;
  }

  button:enabled:hover {
    background: var(--well);
  }

  button[aria-pressed='true'],
  button[aria-pressed='true']:enabled:hover {
    background: var(--pen);
    box-shadow: none;
    color: var(--on-pen);
  }

  @media (forced-colors: active) {
    button[aria-pressed='true'] {
      border: 3px solid;
    }
  }
</style>
