<!-- @component Whatever is dropped, pasted, opened or given at launch goes to Solve, unless a screen takes it first. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Failure } from '../../src-shared/failure.ts';
  import { LARGEST_INPUT_BYTES, type NamedFile } from '../../src-shared/ipc/named-file.ts';
  import { isDialogOpen, isTextField } from '../ui/focus.ts';
  import { toast } from '../ui/toasts.svelte.ts';
  import { call, on } from './api.ts';
  import { onCommands } from './commands.ts';
  import { go } from './navigation.svelte.ts';

  let hovering = $state(false);

  function open(file: NamedFile | null): void {
    if (file) go('solve', { file });
  }

  async function fileIn(transfer: DataTransfer | null): Promise<NamedFile | null> {
    // A spreadsheet copies a picture of its cells along with their text, so text comes first.
    const text = transfer?.getData('text/plain') ?? '';
    const file = transfer?.files[0];
    if (!file || text.split('\t').length > 9) {
      return text.trim() ? { name: '', bytes: new TextEncoder().encode(text) } : null;
    }
    if (file.size > LARGEST_INPUT_BYTES) {
      const limit = LARGEST_INPUT_BYTES / 2 ** 20;
      throw new Failure('file', `${file.name} could not be opened: it is over ${limit} MB.`);
    }
    const buffer = await file.arrayBuffer().catch(() => {
      throw new Failure('file', `${file.name} could not be opened: it is a folder or has moved.`);
    });
    return { name: file.name, bytes: new Uint8Array(buffer) };
  }

  async function receive(event: Event, transfer: DataTransfer | null): Promise<void> {
    hovering = false;
    const fileCount = event.type === 'drop' ? (transfer?.files.length ?? 0) : 0;
    if (event.defaultPrevented || (isTextField(event.target) && fileCount === 0)) return;
    event.preventDefault();
    if (isDialogOpen()) return;
    if (fileCount > 1) toast(`Of the ${fileCount} files, only the first was opened.`);
    open(await fileIn(transfer));
  }

  function hover(event: DragEvent): void {
    hovering = !event.defaultPrevented && !isDialogOpen();
    event.preventDefault();
  }

  async function openLaunchFiles(): Promise<void> {
    open(await call('solve.takeLaunchFile'));
  }

  onCommands({ open: async () => open(await call('solve.chooseFile', 'any')) });
  onMount(() => {
    void openLaunchFiles();
    return on('solve.launchFileWaiting', openLaunchFiles);
  });
</script>

<svelte:window
  onpaste={(event) => receive(event, event.clipboardData)}
  ondrop={(event) => receive(event, event.dataTransfer)}
  ondragover={hover}
  ondragleave={(event) => (hovering &&= event.relatedTarget !== null)}
/>

{#if hovering}<div><h2>Drop a puzzle or a photo of one</h2></div>{/if}

<style>
  div {
    position: fixed;
    inset: 0.6rem;
    display: grid;
    place-items: center;
    border: 2px dashed var(--pen);
    border-radius: 1rem;
    background: color-mix(in oklab, var(--paper) 90%, transparent);
    pointer-events: none;
  }

  h2 {
    font-size: 1.8rem;
  }
</style>
