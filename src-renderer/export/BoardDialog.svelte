<!-- @component The export or the print dialog for a board, loaded when it is asked for. -->
<script lang="ts">
  import type { BoardText } from '../../src-shared/puzzle/board-text.ts';

  interface Props {
    dialog: 'export' | 'print';
    board: BoardText;
    onclose: () => void;
  }

  const { dialog, board, onclose }: Props = $props();

  const DIALOGS = {
    export: () => import('./ExportDialog.svelte'),
    print: () => import('../print/PrintDialog.svelte'),
  };
</script>

{#await DIALOGS[dialog]() then { default: Opened }}
  <Opened {board} {onclose} />
{/await}
