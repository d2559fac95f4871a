<!-- @component A button whose click leaves the keyboard on the board. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { keepFocus } from '../../ui/focus.ts';

  interface Props {
    label: string;
    icon?: Component;
    primary?: boolean;
    /** How it looks while it is not the primary one. */
    look?: 'quiet' | 'compact';
    onclick: () => unknown;
  }

  const { label, icon: Icon, primary, look, onclick }: Props = $props();
</script>

<button
  class={{ primary, quiet: look === 'quiet' && !primary, compact: look === 'compact' }}
  onmousedown={keepFocus}
  {onclick}
>
  {#if Icon}<Icon />{/if}{label}
</button>
