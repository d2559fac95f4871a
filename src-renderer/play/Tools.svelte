<!-- @component Help, and the tools that save effort. -->
<script lang="ts">
  import { settings } from '../app/settings.svelte.ts';
  import { keepFocus } from '../ui/focus.ts';
  import type { Adviser } from './adviser.svelte.ts';
  import type { Pen } from './pen.svelte.ts';
  import type { Session } from './session.svelte.ts';

  const { session, pen, adviser }: { session: Session; pen: Pen; adviser: Adviser } = $props();

  const switchOrder = (): Promise<void> =>
    settings.change({ inputOrder: pen.digitFirst ? 'cell-first' : 'digit-first' });
</script>

{#snippet tool(name: string, title: string, onclick: () => unknown, pressed?: boolean)}
  <button
    class={['compact', { quiet: !pressed }]}
    {title}
    aria-pressed={pressed}
    disabled={session.paused}
    onmousedown={keepFocus}
    {onclick}
  >
    {name}
  </button>
{/snippet}

<div class="row">
  <button
    title="Is anything wrong? Counts as help (K)"
    disabled={session.paused}
    onmousedown={keepFocus}
    onclick={() => adviser.ask('check')}
  >
    Check
  </button>
  <button
    class={{ primary: !adviser.open && !session.paused }}
    title="The easiest next step. Counts as help (H)"
    disabled={session.paused}
    onmousedown={keepFocus}
    onclick={() => adviser.ask('hint')}
  >
    Hint
  </button>
</div>
<div class="tools">
  {@render tool('Digit first', 'Pick a digit, then the cells for it', switchOrder, pen.digitFirst)}
  {@render tool('Fill notes', 'Note every digit that fits, in every blank (F)', () =>
    pen.fillNotes(),
  )}
  {@render tool('Rewind', 'Go back to just before your first mistake. Counts as help', () =>
    session.act({ type: 'rewind' }),
  )}
  {@render tool('Reveal', 'Show the selected cell’s digit. Counts as help', () => pen.reveal())}
</div>

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
  }

  .tools button {
    flex: 1;
  }
</style>
