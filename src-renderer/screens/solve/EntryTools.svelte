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
  import { editor } from './editor.svelte.ts';
  import { afterDigit, afterErase, withLayer, type Typed } from './typing.ts';

  interface Props {
    canUndo: boolean;
    onundo: () => void;
    ontyped: (typed: Typed) => void;
  }

  const { canUndo, onundo, ontyped }: Props = $props();
  const { draft } = $derived(editor);
  const layers = (['clues', 'answers'] as const).map((value) => ({
    value,
    label: t(`typing.layer.${value}`),
  }));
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
  <div class="layers">
    <Segmented
      label={t('typing.layer')}
      options={layers}
      bind:value={() => draft.layer, (layer) => (editor.draft = withLayer(draft, layer))}
      keepsFocus
    />
  </div>
  {@render tool(t('typing.undo'), Undo, onundo, canUndo)}
  {@render tool(
    t('typing.redo'),
    Redo,
    () => editor.act({ type: 'redo' }),
    draft.undone.length > 0,
  )}
  {@render tool(t('typing.erase'), Eraser, () => ontyped(afterErase(draft)))}
</div>
<div class="pad">
  <DigitPad layout={draft.layout} compact ondigit={(digit) => ontyped(afterDigit(draft, digit))} />
</div>

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
  }

  .layers {
    flex: 1;
    margin-right: 0.3rem;
    font-size: 0.92rem;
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

  @media (max-height: 620px) {
    .pad {
      --pad-height: 2.2rem;
    }
  }
</style>
