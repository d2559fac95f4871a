<!-- @component The lesser tools, under the pad. -->
<script lang="ts">
  import { settings } from '../../services/settings.svelte.ts';
  import { keepFocus } from '../../ui/focus.ts';
  import MoreMenu from '../../ui/MoreMenu.svelte';
  import type { PlayerInput } from './player-input.svelte.ts';
  import type { GameClient } from './game-client.svelte.ts';

  interface Props {
    game: GameClient;
    input: PlayerInput;
    onshare: (way: 'export' | 'print') => void;
  }

  const { game, input, onshare }: Props = $props();

  const more = $derived(
    [
      { label: 'Rewind to before the first mistake', run: () => game.act({ type: 'rewind' }) },
      { label: 'Reveal this cell', run: () => input.reveal() },
      { label: 'Export…', run: () => onshare('export') },
      { label: 'Print…', run: () => onshare('print') },
    ].map((item) => ({ ...item, disabled: game.paused })),
  );
</script>

<div class="row">
  <button
    title="Pick a digit, then the cells for it"
    aria-pressed={input.digitFirst}
    disabled={game.paused}
    onmousedown={keepFocus}
    onclick={() => settings.change({ inputOrder: input.digitFirst ? 'cell-first' : 'digit-first' })}
  >
    Digit first
  </button>
  <button
    title="Note every digit that fits, in every blank (F)"
    disabled={game.paused}
    onmousedown={keepFocus}
    onclick={() => input.fillNotes()}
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
