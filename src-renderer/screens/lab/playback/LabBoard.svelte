<!-- @component The Board as the Lab shows it, where it may change in every frame. -->
<script lang="ts">
  import { CLASSIC } from '../../../../src-shared/puzzle/layout.ts';
  import Board from '../../../board/Board.svelte';
  import type { BoardView } from './board-view.ts';

  const {
    boardView,
    label,
    numbered = false,
  }: { boardView: BoardView; label?: string; numbered?: boolean } = $props();
</script>

<div>
  <Board
    layout={CLASSIC}
    cells={boardView.cells}
    marks={boardView.marks}
    {label}
    coordinates={numbered && 'numbers'}
  />
</div>

<style>
  /* A layer of its own, so that a change here and one in the counts do not repaint all between. */
  div {
    will-change: transform;
  }

  div :global(.struck .digit) {
    animation: flash 0.35s ease-out;
  }

  @keyframes flash {
    from {
      scale: 1.3;
    }
  }
</style>
