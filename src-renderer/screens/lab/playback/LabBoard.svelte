<!-- @component A Board that is given all its cells every frame, and redraws only the cells that changed. -->
<script lang="ts">
  import { CLASSIC } from '../../../../src-shared/puzzle/layout.ts';
  import Board from '../../../board/Board.svelte';
  import type { CellView } from '../../../board/cell-view.ts';
  import type { BoardView } from './board-view.ts';

  const {
    boardView,
    label,
    numbered = false,
  }: { boardView: BoardView; label?: string; numbered?: boolean } = $props();

  const LOOKS = ['digit', 'style', 'candidates', 'repeated', 'heat', 'badge'] as const;
  let drawn: readonly CellView[] = [];

  function keepingUnchanged(next: readonly CellView[]): readonly CellView[] {
    drawn = next.map((view, cell) =>
      LOOKS.every((key) => drawn.at(cell)?.[key] === view[key]) ? drawn[cell] : view,
    );
    return drawn;
  }

  const cells = $derived(keepingUnchanged(boardView.cells));
</script>

<div>
  <Board
    layout={CLASSIC}
    {cells}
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
