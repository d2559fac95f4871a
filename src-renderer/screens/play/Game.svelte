<!-- @component A game: its board, its panel, and the keys that play it. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { innerHeight } from 'svelte/reactivity/window';
  import type { GameView } from '../../../src-shared/game/view.ts';
  import type { Settings } from '../../../src-shared/settings.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { Adviser } from '../../assist/adviser.svelte.ts';
  import { keepAdvice } from '../../assist/kept-advice.ts';
  import { onCommands } from '../../services/commands.ts';
  import { settings } from '../../services/settings.svelte.ts';
  import BoardLayout from '../../ui/BoardLayout.svelte';
  import { onFocusLost } from '../../ui/focus.ts';
  import Finish from './Finish.svelte';
  import type { GameClient } from './game-client.svelte.ts';
  import GameBoard from './GameBoard.svelte';
  import GameFooter from './GameFooter.svelte';
  import GameHeader from './GameHeader.svelte';
  import { keyHandlers } from './key-handler.ts';
  import Keypad from './Keypad.svelte';
  import MessageArea from './MessageArea.svelte';
  import MoveBox from './MoveBox.svelte';
  import { PlayerInput } from './player-input.ts';
  import Sharing from './Sharing.svelte';
  import Toolbar from './Toolbar.svelte';

  interface Props {
    /** It never changes: for another game, this is mounted afresh. */
    game: GameClient;
    onstart: (view: GameView) => void;
    onleave: () => void;
  }

  const { onstart, onleave, ...fixed }: Props = $props();

  /** In a lower window, a full pad would leave too little room for a hint. In pixels. */
  const ROOMY_HEIGHT: Readonly<Record<Settings['textSize'], number>> = {
    small: 560,
    normal: 620,
    large: 700,
    largest: 820,
  };

  const game = untrack(() => fixed.game);
  const input = new PlayerInput(game);
  const adviser = new Adviser(game, {
    prepare: (kind) => game.takeHelp(kind),
    notes: () => (settings.current.autoNotes ? 'auto' : 'player'),
  });
  const keys = keyHandlers({ game, input, adviser, focusMoveBox });
  let grid = $state<GameBoard>();
  let moveBox = $state<MoveBox>();
  let sharing: Sharing;

  const compact = $derived((innerHeight.current ?? 0) < ROOMY_HEIGHT[settings.current.textSize]);

  keepAdvice(adviser, `game ${game.view.id}`);

  $effect(() => game.followClock());

  onMount(() => {
    if (!game.paused) grid?.focus();
  });

  $effect(() => onFocusLost(() => grid?.focus()));

  function focusMoveBox(): void {
    if (moveBox) moveBox.focus();
    else game.tell(t('play.moveBox.off'));
  }

  onCommands({
    undo: () => game.act({ type: 'undo' }),
    redo: () => game.act({ type: 'redo' }),
  });
</script>

<svelte:window onkeydown={keys.down} onkeyup={keys.up} />

<BoardLayout>
  {#snippet board()}<GameBoard bind:this={grid} {game} {input} {adviser} />{/snippet}

  <div class={['panel stack', { compact, 'two-rows': game.layout.size > 9 }]}>
    <GameHeader {game} {compact} />
    {#if game.isOver}
      <Finish {game} {onstart} />
    {:else}
      <MessageArea {game} {input} {adviser} />
      {#if settings.current.coordinates}
        <MoveBox bind:this={moveBox} {game} {input} onleave={() => grid?.focus()} />
      {/if}
      <Toolbar {game} {input} {adviser} />
      <Keypad {game} {input} {compact} />
    {/if}
    <GameFooter {game} {input} {adviser} onshare={(way) => sharing.open(way)} {onleave} />
  </div>
  <div class="visually-hidden" aria-live="polite">
    {#key game.spoken}<p>{game.spoken?.text}</p>{/key}
  </div>
</BoardLayout>
<Sharing bind:this={sharing} {game} />

<style>
  .panel {
    --pad-height: clamp(9rem, 25vh, 15rem);

    flex: 1;
    min-height: 0;
  }

  .compact {
    --pad-height: 2.8rem;

    gap: 0.3rem;
  }

  .compact.two-rows {
    --pad-height: 4.4rem;
  }
</style>
