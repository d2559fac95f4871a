<script lang="ts">
  import { settings } from '../app/settings.svelte.ts';
  import { keepFocus } from '../ui/focus.ts';
  import type { Pen } from './pen.svelte.ts';
  import type { Session } from './session.svelte.ts';

  const { session, pen }: { session: Session; pen: Pen } = $props();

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

  button {
    flex: 1;
  }
</style>
