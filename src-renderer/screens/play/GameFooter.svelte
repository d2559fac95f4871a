<!-- @component The panel's foot. Hint is here so that it stays under the pointer as its card grows. -->
<script lang="ts">
  import Confirm from '../../ui/Confirm.svelte';
  import { keepFocus } from '../../ui/focus.ts';
  import type { Adviser } from './adviser.svelte.ts';
  import type { Session } from './session.svelte.ts';

  interface Props {
    session: Session;
    adviser: Adviser;
    onshare: (way: 'export' | 'print') => void;
    onleave: () => void;
  }

  const { session, adviser, onshare, onleave }: Props = $props();

  let givingUp = $state(false);
</script>

{#if !session.isOver}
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
{/if}
<div class="row ends">
  {#if session.isOver}
    <button onclick={() => onshare('export')}>Export…</button>
    <button onclick={() => onshare('print')}>Print…</button>
  {:else}
    <button
      disabled={session.paused}
      onmousedown={keepFocus}
      onclick={() => session.act({ type: 'restart' })}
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
    onconfirm={() => session.giveUp()}
    onclose={() => (givingUp = false)}
  />
{/if}

<style>
  .ends button {
    padding: 0;
  }
</style>
