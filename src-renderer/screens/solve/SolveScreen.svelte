<!-- @component Solve is the workbench, except while a photo is reviewed or a solution walked through. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { NamedFile } from '../../../src-shared/ipc/named-file.ts';
  import { imageKindOf } from '../../../src-shared/scan/image-file.ts';
  import { errorText } from '../../../src-shared/text/index.ts';
  import { call } from '../../services/api.ts';
  import type { Arrivals } from '../../services/navigation.svelte.ts';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { Adviser } from './adviser.svelte.ts';
  import { draftOf } from './editing.ts';
  import { editor } from './editor.svelte.ts';
  import FileOpener from './FileOpener.svelte';
  import Workbench from './Workbench.svelte';

  const { arrival }: { arrival?: Arrivals['solve'] } = $props();

  const adviser = new Adviser(editor);
  let file = $state.raw<NamedFile>();
  let walking = $state(false);

  untrack(() => {
    if (arrival && 'file' in arrival) file = arrival.file;
    else if (arrival) editor.replace(draftOf(arrival.givens, arrival.answers, arrival.name));
  });

  async function walk(): Promise<void> {
    if (!(await adviser.requireProper())) return;
    editor.markSpoiled();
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
      onaccept={({ clues, answers }) => {
        editor.replace(draftOf(clues, answers, file?.name));
        close();
      }}
    />
  {/await}
{:else if walking}
  {const givens = $derived(editor.draft.givens)}
  {#await Promise.all([import('./Walkthrough.svelte'), call('learn.walkthrough', givens)])}
    <EmptyState busy title="Working through the puzzle…">
      <button onclick={close}>Cancel</button>
    </EmptyState>
  {:then [{ default: Walkthrough }, walkthrough]}
    <Walkthrough {givens} {walkthrough} onclose={close} />
  {:catch error}
    <EmptyState title="The puzzle could not be explained" message={errorText(error)}>
      <button onclick={close}>Close</button>
    </EmptyState>
  {/await}
{:else}
  <Workbench {adviser} onfile={(chosen) => (file = chosen)} onwalk={walk} />
  {#if file}
    {#key file}<FileOpener {file} {adviser} onclose={close} />{/key}
  {/if}
{/if}
