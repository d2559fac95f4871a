<!-- @component The ways in to the Solve screen, and the ways out. -->
<script lang="ts">
  import { EMPTY_GRID_STRING } from '../../../src-shared/classic/grid.ts';
  import type { NamedFile } from '../../../src-shared/ipc/named-file.ts';
  import { gridOf } from '../../../src-shared/puzzle/grid.ts';
  import { call } from '../../services/api.ts';
  import { onCommands, runCommand } from '../../services/commands.ts';
  import { go } from '../../services/navigation.svelte.ts';
  import MoreMenu from '../../ui/MoreMenu.svelte';
  import { toast } from '../../ui/toasts.svelte.ts';
  import { digitsIn } from './editing.ts';
  import { editor } from './editor.svelte.ts';

  interface Props {
    /** The solution, while it is on the board: what is seen is what is saved or printed. */
    solution: string | undefined;
    onfile: (file: NamedFile) => void;
    onwalk: () => void;
  }

  const { solution, onfile, onwalk }: Props = $props();

  let dialog = $state<'export' | 'print'>();

  const { givens, notes, name } = $derived(editor.draft);
  const digits = $derived(solution ?? digitsIn(editor.draft));
  const disabled = $derived(givens === EMPTY_GRID_STRING);

  async function choose(kind: 'any' | 'photo'): Promise<void> {
    const file = await call('solve.chooseFile', kind);
    if (file) onfile(file);
  }

  function watch(): void {
    editor.markSpoiled();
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
    <ExportDialog {givens} {digits} {notes} {name} {onclose} />
  {/await}
{:else if dialog === 'print'}
  {#await import('../../print/PrintDialog.svelte') then { default: PrintDialog }}
    <PrintDialog
      board={{
        givens: gridOf(givens),
        placed: gridOf(digits).map((digit, cell) => (givens[cell] === '.' ? digit : 0)),
        notes: Uint16Array.from(notes, (mask, cell) => (digits[cell] === '.' ? mask : 0)),
        name,
      }}
      {onclose}
    />
  {/await}
{/if}

<style>
  .row {
    flex-wrap: wrap;
  }
</style>
