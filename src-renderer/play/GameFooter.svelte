<script lang="ts">
  import Confirm from '../ui/Confirm.svelte';
  import { keepFocus } from '../ui/focus.ts';
  import type { Session } from './session.svelte.ts';

  const { session, onleave }: { session: Session; onleave: () => void } = $props();

  let open = $state<'give-up'>();

  const close = (): void => (open = undefined);
</script>

<div class="row">
  {#if !session.isOver}
    <button onclick={() => (open = 'give-up')}>Give up</button>
    <button
      disabled={session.paused}
      onmousedown={keepFocus}
      onclick={() => session.act({ type: 'restart' })}
    >
      Restart
    </button>
  {/if}
  <button onclick={onleave}>New game</button>
</div>

{#if open === 'give-up'}
  <Confirm
    title="Give up this game?"
    message="You will see the solution, and the game will end. To keep it for later, choose New game instead."
    action="Show the solution"
    onconfirm={() => session.giveUp()}
    onclose={close}
  />
{/if}
