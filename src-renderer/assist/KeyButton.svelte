<!-- @component Opens the key to a step's marks, where there is no room to keep it in sight. -->
<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import type { Layout } from '../../src-shared/puzzle/layout.ts';
  import type { Step } from '../../src-shared/puzzle/step.ts';
  import { t } from '../../src-shared/text/index.ts';
  import { keepFocus } from '../ui/focus.ts';
  import MarksKey from './MarksKey.svelte';

  const { layout, step }: { layout: Layout; step: Step } = $props();
  const id = $props.id();
</script>

<button
  class="quiet compact"
  title={t('hint.key.title')}
  popovertarget={id}
  style:anchor-name="--{id}"
  onmousedown={keepFocus}
>
  <CircleHelp /><span class="label">{t('hint.key')}</span>
</button>
<div {id} class="card" popover style:position-anchor="--{id}"><MarksKey {layout} {step} /></div>

<style>
  div {
    inset: auto;
    max-width: 14rem;
    margin: 0.3rem 0;
    padding: 0.5rem 0.7rem;
    box-shadow: var(--shadow);
    position-area: bottom;
    position-try-fallbacks: flip-block;
  }
</style>
