<!-- @component The lesser tools, under the pad. -->
<script lang="ts">
  import { settings } from '../../services/settings.svelte.ts';
  import { keepFocus } from '../../ui/focus.ts';
  import MoreMenu from '../../ui/MoreMenu.svelte';
  import type { Pen } from './pen.svelte.ts';
  import type { Session } from './session.svelte.ts';

  interface Props {
    session: Session;
    pen: Pen;
    onshare: (way: 'export' | 'print') => void;
  }

  const { session, pen, onshare }: Props = $props();

  const more = $derived(
    [
      { label: 'Rewind to before the first mistake', run: () => session.act({ type: 'rewind' }) },
      { label: 'Reveal this cell', run: () => pen.reveal() },
      { label: 'Export…', run: () => onshare('export') },
      { label: 'Print…', run: () => onshare('print') },
    ].map((item) => ({ ...item, disabled: session.paused })),
  );
</script>

<div class="row">
  <button
    title="Pick a digit, then the cells for it"
    aria-pressed={pen.digitFirst}
    disabled={session.paused}
    onmousedown={keepFocus}
    onclick={() => settings.change({ inputOrder: pen.digitFirst ? 'cell-first' : 'digit-first' })}
  >
    Digit first
  </button>
  <button
    title="Note every digit that fits, in every blank (F)"
    disabled={session.paused}
    onmousedown={keepFocus}
    onclick={() => pen.fillNotes()}
  >
    Fill notes
  </button>
  <MoreMenu items={more} />
</div>

<style>
  .row > :global(button) {
    padding: 0;
  }
</style>
