<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Digit } from '../../src-shared/puzzle/cells.ts';
  import type { Layout } from '../../src-shared/puzzle/layout.ts';
  import { keepFocus } from '../ui/focus.ts';

  interface Props {
    layout: Layout;
    /** How many of each digit are still to be placed, indexed by digit less one. */
    remaining?: readonly number[];
    /** In digit-first play, the digit in hand (0 for none). */
    held?: Digit;
    /** One row of nine in place of three of three. */
    compact?: boolean;
    disabled?: boolean;
    /** What a key shows and is called, where it is not its digit. */
    face?: Snippet<[Digit]>;
    nameOf?: (digit: Digit) => string;
    ondigit: (digit: Digit, event: MouseEvent) => void;
  }

  const { layout, remaining, held, compact, disabled, face, nameOf, ondigit }: Props = $props();
</script>

<div class={{ compact }} role="group" aria-label="Digit pad">
  {#each layout.digits as digit (digit)}
    {const left = $derived(remaining?.[digit - 1])}
    <button
      class={{ spent: left === 0 }}
      {disabled}
      aria-label={nameOf?.(digit) ?? String(digit)}
      aria-pressed={held === undefined ? undefined : held === digit}
      title={left === undefined ? undefined : `${left} left`}
      onmousedown={keepFocus}
      onclick={(event) => ondigit(digit, event)}
    >
      {#if face}{@render face(digit)}{:else}{digit}{/if}
      {#if left !== undefined}<span class="left" aria-hidden="true">{left || '✓'}</span>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: none;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--gap);
  }

  button {
    position: relative;
    height: clamp(2.6rem, 7vh, 4.2rem);
    padding: 0;
    color: var(--pen);
    font-size: 1.6rem;
  }

  .compact {
    grid-template-columns: repeat(9, 1fr);
    gap: 0.25rem;
  }

  .compact button {
    height: 2.8rem;
    font-size: 1.3rem;
  }

  .spent {
    color: var(--soft-ink);
  }

  .left {
    position: absolute;
    top: 0.2rem;
    right: 0.45rem;
    color: var(--soft-ink);
    font-size: 0.75rem;
  }

  .compact .left {
    top: 0;
    right: 0.15rem;
    font-size: 0.62rem;
  }
</style>
