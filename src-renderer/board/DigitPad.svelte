<script lang="ts">
  import type { Snippet } from 'svelte';
  import { symbolOf, type Digit } from '../../src-shared/puzzle/cells.ts';
  import { digitGridOf } from '../../src-shared/puzzle/geometry.ts';
  import type { Layout } from '../../src-shared/puzzle/layout.ts';
  import { t } from '../../src-shared/text/index.ts';
  import { keepFocus } from '../ui/focus.ts';

  interface Props {
    layout: Layout;
    /** How many of each digit are still to be placed, indexed by digit less one. */
    remaining?: readonly number[];
    /** In digit-first play, the digit in hand (0 for none). */
    held?: Digit;
    /** All in one row, or two for the large sizes, in place of a block. */
    compact?: boolean;
    disabled?: boolean;
    /** What a key shows and is called, where it is not its digit. */
    face?: Snippet<[Digit]>;
    nameOf?: (digit: Digit) => string;
    ondigit: (digit: Digit, event: MouseEvent) => void;
  }

  const { layout, remaining, held, compact, disabled, face, nameOf, ondigit }: Props = $props();

  /** In a longer row the keys are too narrow to hit. */
  const LONGEST_ROW = 10;

  const columns = $derived(
    compact
      ? Math.ceil(layout.size / Math.ceil(layout.size / LONGEST_ROW))
      : digitGridOf(layout).width,
  );
</script>

<div class={{ compact }} role="group" aria-label={t('board.digitPad')} style:--columns={columns}>
  {#each layout.digits as digit (digit)}
    {const left = $derived(remaining?.[digit - 1])}
    <button
      class={{ spent: left === 0 }}
      {disabled}
      aria-label={nameOf?.(digit) ?? symbolOf(digit)}
      aria-pressed={held === undefined ? undefined : held === digit}
      title={left === undefined ? undefined : t('board.digitsLeft', { count: left })}
      onmousedown={keepFocus}
      onclick={(event) => ondigit(digit, event)}
    >
      {#if face}{@render face(digit)}{:else}{symbolOf(digit)}{/if}
      {#if left !== undefined}<span class="left" aria-hidden="true">{left || '✓'}</span>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: none;
    grid-template-columns: repeat(var(--columns), 1fr);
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
