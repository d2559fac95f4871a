<!-- @component Solve is the editor, except while a photo is read or a solution walked through. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { NamedFile } from '../../../src-shared/ipc/named-file.ts';
  import { imageKindOf } from '../../../src-shared/scan/image-file.ts';
  import { errorText, t } from '../../../src-shared/text/index.ts';
  import { keepAdvice } from '../../assist/kept-advice.ts';
  import { call } from '../../services/api.ts';
  import type { Arrivals } from '../../services/navigation.svelte.ts';
  import EmptyState from '../../ui/EmptyState.svelte';
  import DraftEditor from './DraftEditor.svelte';
  import { editor } from './editor.svelte.ts';
  import FileOpener from './FileOpener.svelte';
  import { sourceOf, type PhotoSource } from './photo/source.ts';
  import { Verdicts } from './verdicts.svelte.ts';

  const { arrival }: { arrival?: Arrivals['solve'] } = $props();

  const verdicts = new Verdicts(editor);
  let file = $state.raw<NamedFile>();
  let again = $state.raw<{ source: PhotoSource; step: 'choose' | 'mark' }>();
  let walking = $state(false);

  const image = $derived(file && imageKindOf(file.bytes) ? file.bytes : again?.source.image);

  untrack(() => {
    if (!arrival) return;
    if ('file' in arrival) file = arrival.file;
    else if ('paper' in arrival) editor.reopen(arrival.paper);
    else editor.open({ board: arrival });
  });
  keepAdvice(verdicts.adviser, 'solve');

  function reread(step: 'choose' | 'mark'): void {
    const source = sourceOf(editor.draft.photo);
    again = source && { source, step };
  }

  async function walk(): Promise<void> {
    if (!(await verdicts.requireProper())) return;
    editor.markSolutionSeen();
    walking = true;
  }

  function close(): void {
    [file, again, walking] = [undefined, undefined, false];
  }
</script>

{#snippet wayBack(label: string)}
  <button onclick={close} {@attach (button) => button.focus()}>{label}</button>
{/snippet}

{#if image}
  {#await import('./photo/PhotoReader.svelte') then { default: PhotoReader }}
    <PhotoReader {image} {again} onclose={close} />
  {/await}
{:else if walking}
  {const puzzle = $derived(editor.text)}
  {#await Promise.all([import('./Walkthrough.svelte'), call('learn.walkthrough', puzzle)])}
    <EmptyState busy title={t('solve.walking')}>
      {@render wayBack(t('control.cancel'))}
    </EmptyState>
  {:then [{ default: Walkthrough }, walkthrough]}
    <Walkthrough layout={editor.layout} givens={puzzle.givens} {walkthrough} onclose={close} />
  {:catch error}
    <EmptyState title={t('solve.notExplained')} message={errorText(error)}>
      {@render wayBack(t('control.close'))}
    </EmptyState>
  {/await}
{:else}
  <DraftEditor {verdicts} onfile={(chosen) => (file = chosen)} onreread={reread} onwalk={walk} />
  {#if file}
    {#key file}<FileOpener {file} {verdicts} onclose={close} />{/key}
  {/if}
{/if}
