<!-- @component The choice of layer, and the pad. -->
<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Component } from 'svelte';
  import { t } from '../../../src-shared/text/index.ts';
  import DigitPad from '../../board/DigitPad.svelte';
  import { keepFocus } from '../../ui/focus.ts';
  import Segmented from '../../ui/Segmented.svelte';
  import type { Layer } from './draft.ts';
  import { withoutOpenCage } from './drawing/cages.ts';
  import { toolFor } from './drawing/input.ts';
  import { editor } from './editor.svelte.ts';
  import { afterDigit, afterErase, withLayer, type Typed } from './typing.ts';

  interface Props {
    canUndo: boolean;
    onundo: () => void;
    ontyped: (typed: Typed) => void;
  }

  const { canUndo, onundo, ontyped }: Props = $props();
  const { draft } = $derived(editor);
  const TYPED = ['clues', 'answers'] as const;
  const SUM_KEYS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

  const drawing = $derived(toolFor(draft));
  const layers = $derived.by(() => {
    const { regions, cages } = draft.rules;
    const drawn: Layer[] = [
      ...(regions ? ['regions' as const] : []),
      ...(cages ? ['cages' as const] : []),
    ];
    return drawn.length > 0
      ? [...drawn, ...TYPED].map((value) => ({ value, label: t(`typing.shortLayer.${value}`) }))
      : TYPED.map((value) => ({ value, label: t(`typing.layer.${value}`) }));
  });
  const type = (digit: number): void => ontyped((drawing?.digit ?? afterDigit)(draft, digit));
</script>

{#snippet tool(label: string, Icon: Component, onclick: () => void, enabled = true)}
  <button
    class="quiet"
    aria-label={label}
    title={label}
    disabled={!enabled}
    onmousedown={keepFocus}
    {onclick}
  >
    <Icon />
  </button>
{/snippet}

<div class="tools">
  <div class={['layers', { crowded: layers.length > 3 }]}>
    <Segmented
      label={t('typing.layer')}
      options={layers}
      bind:value={
        () => draft.layer, (layer) => (editor.draft = withLayer(withoutOpenCage(draft), layer))
      }
      keepsFocus
    />
  </div>
  <div class="buttons">
    {@render tool(t('typing.undo'), Undo, onundo, canUndo)}
    {@render tool(
      t('typing.redo'),
      Redo,
      () => editor.act({ type: 'redo' }),
      draft.undone.length > 0,
    )}
    {@render tool(t('typing.erase'), Eraser, () => ontyped((drawing?.erase ?? afterErase)(draft)))}
  </div>
</div>
{#snippet number(digit: number)}{digit}{/snippet}
<div class={['pad', { double: draft.rules.size > SUM_KEYS.length }]}>
  {#if drawing}
    <DigitPad
      layout={draft.layout}
      keys={draft.layer === 'cages' ? SUM_KEYS : undefined}
      compact
      face={number}
      nameOf={String}
      ondigit={type}
    />
  {:else}
    <DigitPad layout={draft.layout} compact ondigit={type} />
  {/if}
</div>

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    container-type: inline-size;
  }

  .buttons {
    display: flex;
  }

  .layers {
    flex: 1;
    margin-right: 0.3rem;
    font-size: 0.92rem;
  }

  .crowded {
    font-size: 0.78rem;
  }

  /* So that the tools stay on one line with large text in a narrow panel. */
  .layers :global(label) {
    padding-inline: 0.25rem;
  }

  button {
    width: 2rem;
    min-height: 2.1rem;
    padding: 0;
    color: var(--ink);
  }

  @container (width < 20.6rem) {
    .layers:not(.crowded) {
      font-size: 0.85rem;
    }

    button {
      width: 1.7rem;
      min-width: 0;
    }
  }

  .double {
    --pad-height: 5rem;
  }

  @media (max-height: 620px) {
    .pad {
      --pad-height: 2.2rem;
    }

    .double {
      --pad-height: 3.6rem;
    }
  }
</style>
