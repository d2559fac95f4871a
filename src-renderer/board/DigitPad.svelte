<script lang="ts">
  import type { Snippet } from 'svelte';
  import { symbolOf, type Digit } from '../../src-shared/puzzle/cells.ts';
  import { digitGridOf } from '../../src-shared/puzzle/geometry.ts';
  import type { Layout } from '../../src-shared/puzzle/layout.ts';
  import { t } from '../../src-shared/text/index.ts';
  import { keepFocus } from '../ui/focus.ts';

  interface Props {
    layout: Layout;
    /** The keys, where they are not the layout's digits. */
    keys?: readonly Digit[];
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

  const {
    layout,
    keys = layout.digits,
    remaining,
    held,
    compact,
    disabled,
    face,
    nameOf,
    ondigit,
  }: Props = $props();

  /** In a longer row the keys are too narrow to hit. */
  const LONGEST_ROW = 10;

  const columns = $derived(
    compact
      ? Math.ceil(keys.length / Math.ceil(keys.length / LONGEST_ROW))
      : keys === layout.digits
        ? digitGridOf(layout).width
        : Math.ceil(Math.sqrt(keys.length)),
  );
</script>

<div
  class={{ compact }}
  style:--rows={Math.ceil(keys.length / columns)}
  role="group"
  aria-label={t('board.digitPad')}
  style:--columns={columns}
>
  {#each keys as digit (digit)}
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
  /* A parent that sets --pad-height keeps the pad that high, however many keys it has. */
  div {
    display: grid;
    flex: none;
    grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
    gap: 0.45rem;
    height: var(--pad-height, calc(var(--rows) * clamp(2.6rem, 8vh, 4.6rem)));
  }

  button {
    position: relative;
    min-height: 0;
    padding: 0;
    border-color: transparent;
    background: var(--key);
    color: var(--pen);
    font-size: 1.7rem;
    font-weight: 450;
    line-height: 1;
  }

  button:enabled:hover {
    background: var(--selected);
  }

  button[aria-pressed='true'],
  button:enabled:active,
  :global([data-high-contrast='true']) button {
    border-color: var(--pen);
  }

  button[aria-pressed='true'] {
    background: var(--selected);
  }

  .compact {
    gap: 0.25rem;
    height: var(--pad-height, calc(var(--rows) * 2.8rem));
  }

  .compact button {
    font-size: 1.3rem;
  }

  .spent {
    background: none;
    color: var(--soft-ink);
  }

  .left {
    position: absolute;
    top: 0.35rem;
    right: 0.5rem;
    color: var(--soft-ink);
    font-size: 0.75rem;
  }

  /* On a narrow key, a larger count would run into the digit. */
  .compact .left {
    top: 1px;
    right: 3px;
    font-size: min(0.62rem, 10px);
  }
</style>
