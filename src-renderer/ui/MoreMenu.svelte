<!-- @component A button that opens a short list of less-used actions. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import type { Component } from 'svelte';
  import { t } from '../../src-shared/text/index.ts';

  interface Item {
    readonly label: string;
    readonly icon?: Component;
    readonly disabled?: boolean;
    /** It cannot be undone. */
    readonly danger?: boolean;
    readonly run: () => unknown;
  }

  interface Props {
    label?: string;
    /** For a PanelFooter. */
    quiet?: boolean;
    compact?: boolean;
    icon?: Component;
    items: readonly Item[];
  }

  const {
    label = t('control.more'),
    quiet,
    compact,
    icon: Sign = Ellipsis,
    items,
  }: Props = $props();
  const id = $props.id();

  let list: HTMLElement;

  /** The arrows go round the open list, from its button or from an item. */
  function keydown(event: KeyboardEvent): void {
    if (!list.matches(':popover-open') || !['ArrowDown', 'ArrowUp'].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    const buttons = [...list.querySelectorAll<HTMLElement>('button:enabled')];
    if (event.key === 'ArrowUp') buttons.reverse();
    const next = buttons.findIndex((button) => button === event.currentTarget) + 1;
    buttons.at(next % buttons.length)?.focus();
  }
</script>

<button
  class={{ quiet, compact }}
  popovertarget={id}
  style:anchor-name="--{id}"
  onkeydown={keydown}
>
  <Sign />{label}
</button>
<div {id} popover style:position-anchor="--{id}" bind:this={list}>
  {#each items as { label, icon: Icon, disabled, danger, run } (label)}
    <button
      class={['quiet item', { danger }]}
      popovertarget={id}
      popovertargetaction="hide"
      {disabled}
      onclick={run}
      onkeydown={keydown}
    >
      {#if Icon}<Icon />{/if}{label}
    </button>
  {/each}
</div>
