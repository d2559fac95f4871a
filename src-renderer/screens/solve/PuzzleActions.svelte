<!-- @component The ways in to the Solve screen, and the ways out. -->
<script lang="ts">
  import type { NamedFile } from '../../../src-shared/ipc/named-file.ts';
  import { digitsIn } from '../../../src-shared/puzzle/board-state.ts';
  import { gridStringOf, type GridString } from '../../../src-shared/puzzle/grid.ts';
  import { call } from '../../services/api.ts';
  import { onCommands, runCommand } from '../../services/commands.ts';
  import { go } from '../../services/navigation.svelte.ts';
  import MoreMenu from '../../ui/MoreMenu.svelte';
  import { toast } from '../../ui/toasts.svelte.ts';
  import { editor } from './editor.svelte.ts';

  interface Props {
    /** The solution, while it is on the board: what is seen is what is saved or printed. */
    solution: GridString | undefined;
    onfile: (file: NamedFile) => void;
    onwalk: () => void;
  }

  const { solution, onfile, onwalk }: Props = $props();

  let dialog = $state<'export' | 'print'>();

  const { rules, givens, notes, name } = $derived(editor.text);
  const digits = $derived(solution ?? gridStringOf(digitsIn(editor.board)));
  const board = $derived({ rules, givens, digits, notes, name });
  const disabled = $derived(!editor.board.some(({ given }) => given));

  async function choose(kind: 'any' | 'photo'): Promise<void> {
    const file = await call('solve.chooseFile', kind);
    if (file) onfile(file);
  }

  function watch(): void {
    editor.markSolutionSeen();
    go('lab', { givens, name: name || 'Your puzzle' });
  }

  function onclose(): void {
    dialog = undefined;
  }

  onCommands({
    export: () => (disabled ? toast('Enter a puzzle first.') : (dialog = 'export')),
    print: () => (disabled ? runCommand('print-booklet') : (dialog = 'print')),
  });
</script>

<div class="row">
  <button onclick={() => choose('any')}>Open…</button>
  <button onclick={() => choose('photo')}>Scan photo…</button>
  <MoreMenu
    items={[
      { label: 'Walk through the solution', disabled, run: onwalk },
      { label: 'Watch in the Lab', disabled, run: watch },
      { label: 'Copy, save or keep in the Library…', disabled, run: () => (dialog = 'export') },
      { label: 'Print…', disabled, run: () => (dialog = 'print') },
    ]}
  />
</div>

{#if dialog === 'export'}
  {#await import('../../export/ExportDialog.svelte') then { default: ExportDialog }}
    <ExportDialog {board} {onclose} />
  {/await}
{:else if dialog === 'print'}
  {#await import('../../print/PrintDialog.svelte') then { default: PrintDialog }}
    <PrintDialog {board} {onclose} />
  {/await}
{/if}

<style>
  .row {
    flex-wrap: wrap;
  }
</style>
