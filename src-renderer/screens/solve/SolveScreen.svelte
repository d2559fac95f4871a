<!-- @component Solve is the editor, except while a photo is reviewed or a solution walked through. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { NamedFile } from '../../../src-shared/ipc/named-file.ts';
  import { imageKindOf } from '../../../src-shared/scan/image-file.ts';
  import { errorText } from '../../../src-shared/text/index.ts';
  import { call } from '../../services/api.ts';
  import type { Arrivals } from '../../services/navigation.svelte.ts';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { editor } from './editor.svelte.ts';
  import FileOpener from './FileOpener.svelte';
  import { Verdicts } from './verdicts.svelte.ts';
  import DraftEditor from './DraftEditor.svelte';

  const { arrival }: { arrival?: Arrivals['solve'] } = $props();

  const verdicts = new Verdicts(editor);
  let file = $state.raw<NamedFile>();
  let walking = $state(false);

  untrack(() => {
    if (arrival && 'file' in arrival) file = arrival.file;
    else if (arrival) editor.open(arrival);
  });

  async function walk(): Promise<void> {
    if (!(await verdicts.requireProper())) return;
    editor.markSolutionSeen();
    walking = true;
  }

  function close(): void {
    file = undefined;
    walking = false;
  }
</script>

{#if file && imageKindOf(file.bytes)}
  {#await import('./photo/ScanReview.svelte') then { default: ScanReview }}
    <ScanReview
      image={file.bytes}
      oncancel={close}
      onaccept={(puzzle) => {
        editor.open({ ...puzzle, name: file?.name });
        close();
      }}
    />
  {/await}
{:else if walking}
  {const puzzle = $derived(editor.text)}
  {#await Promise.all([import('./Walkthrough.svelte'), call('learn.walkthrough', puzzle)])}
    <EmptyState busy title="Working through the puzzle…">
      <button onclick={close}>Cancel</button>
    </EmptyState>
  {:then [{ default: Walkthrough }, walkthrough]}
    <Walkthrough layout={editor.layout} givens={puzzle.givens} {walkthrough} onclose={close} />
  {:catch error}
    <EmptyState title="The puzzle could not be explained" message={errorText(error)}>
      <button onclick={close}>Close</button>
    </EmptyState>
  {/await}
{:else}
  <DraftEditor {verdicts} onfile={(chosen) => (file = chosen)} onwalk={walk} />
  {#if file}
    {#key file}<FileOpener {file} {verdicts} onclose={close} />{/key}
  {/if}
{/if}
