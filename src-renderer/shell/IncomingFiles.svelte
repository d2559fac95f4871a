<!-- @component Whatever is dropped, pasted, opened or given at launch goes to Solve, unless a screen takes it first. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { NamedFile } from '../../src-shared/ipc/named-file.ts';
  import { t } from '../../src-shared/text/index.ts';
  import { call, on } from '../services/api.ts';
  import { onCommands } from '../services/commands.ts';
  import { go } from '../services/navigation.svelte.ts';
  import { contentsOf, filesIn } from '../services/transfer.ts';
  import { isDialogOpen, isTextField } from '../ui/focus.ts';
  import { toast } from '../ui/toasts.svelte.ts';

  let hovering = $state(false);

  function open(file: NamedFile | null): void {
    if (file) go('solve', { file });
  }

  async function receive(event: Event, transfer: DataTransfer | null): Promise<void> {
    hovering = false;
    const fileCount = event.type === 'drop' ? (transfer?.files.length ?? 0) : 0;
    if (event.defaultPrevented || (isTextField(event.target) && fileCount === 0)) return;
    event.preventDefault();
    if (isDialogOpen()) return;
    if (fileCount > 1) toast(t('solve.onlyFirstFile', { count: fileCount }));
    const [file] = filesIn(transfer, '');
    if (file) open(await contentsOf(file));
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

{#if hovering}<div><h2>{t('solve.dropping')}</h2></div>{/if}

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
