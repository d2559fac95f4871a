<!-- @component The panel's foot. Hint is here so that it stays under the pointer as its card grows. -->
<script lang="ts">
  import type { Adviser } from '../../assist/adviser.svelte.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import { keepFocus } from '../../ui/focus.ts';
  import type { GameClient } from './game-client.svelte.ts';

  interface Props {
    game: GameClient;
    adviser: Adviser;
    onshare: (way: 'export' | 'print') => void;
    onleave: () => void;
  }

  const { game, adviser, onshare, onleave }: Props = $props();

  let givingUp = $state(false);
</script>

{#if !game.isOver}
  <div class="row">
    <button
      title="Is anything wrong? Counts as help (K)"
      disabled={game.paused}
      onmousedown={keepFocus}
      onclick={() => adviser.ask('check')}
    >
      Check
    </button>
    <button
      class={{ primary: !adviser.open && !game.paused }}
      title="The easiest next step. Counts as help (H)"
      disabled={game.paused}
      onmousedown={keepFocus}
      onclick={() => adviser.ask('hint')}
    >
      Hint
    </button>
  </div>
{/if}
<div class="row ends">
  {#if game.isOver}
    <button onclick={() => onshare('export')}>Export…</button>
    <button onclick={() => onshare('print')}>Print…</button>
  {:else}
    <button
      disabled={game.paused}
      onmousedown={keepFocus}
      onclick={() => game.act({ type: 'restart' })}
    >
      Restart
    </button>
    <button onclick={() => (givingUp = true)}>Give up</button>
  {/if}
  <button onclick={onleave}>New game</button>
</div>

{#if givingUp}
  <Confirm
    title="Give up this game?"
    message="You will see the solution, and the game will end. To keep it for later, choose New game instead."
    action="Show the solution"
    onconfirm={() => game.giveUp()}
    onclose={() => (givingUp = false)}
  />
{/if}

<style>
  .ends button {
    padding: 0;
  }
</style>
