<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { onDestroy, untrack } from 'svelte';
  import { capitalised } from '../../../src-shared/text/wording.ts';
  import { call } from '../../services/api.ts';
  import { onCommands } from '../../services/commands.ts';
  import type { Arrivals } from '../../services/navigation.svelte.ts';
  import { isDialogOpen, isTextField } from '../../ui/focus.ts';
  import Segmented from '../../ui/Segmented.svelte';
  import Spinner from '../../ui/Spinner.svelte';
  import { toast } from '../../ui/toasts.svelte.ts';
  import { choices } from './choices.svelte.ts';
  import Compare from './Compare.svelte';
  import { experiment } from './experiment.svelte.ts';
  import { inWords } from './figures.ts';
  import { puzzleFileIn } from './files.ts';
  import OptionsDialog from './OptionsDialog.svelte';
  import PuzzleDialog from './PuzzleDialog.svelte';
  import Race from './Race.svelte';
  import Watch from './Watch.svelte';

  const { arrival }: { arrival?: Arrivals['lab'] } = $props();

  const MODES = [
    { value: 'watch', label: 'Watch' },
    { value: 'race', label: 'Race' },
    { value: 'compare', label: 'Compare' },
  ] as const;

  let dialog = $state<'puzzle' | 'options'>();
  const closeDialog = (): void => void (dialog = undefined);

  const options = $derived(`${capitalised(choices.order)} order, ${inWords(choices.budget)} nodes`);

  untrack(() => {
    if (!arrival) return;
    choices.source = { kind: 'given', name: arrival.name, puzzle: arrival.givens };
    choices.mode = 'watch';
  });

  const openFile = (offered?: File): Promise<void> =>
    (choices.mode === 'compare' ? experiment : choices).openFile(offered);

  async function receive(event: Event, transfer: DataTransfer | null): Promise<void> {
    const fileCount = transfer?.files.length ?? 0;
    const file = puzzleFileIn(transfer);
    if (!file || isDialogOpen() || (isTextField(event.target) && fileCount === 0)) return;
    event.preventDefault();
    if (fileCount > 1) toast(`Of the ${fileCount} files, only the first was opened.`);
    await openFile(file);
  }

  onCommands({ open: () => openFile() });
  onDestroy(() => void call('lab.stop'));
</script>

<svelte:document
  ondrop={(event) => receive(event, event.dataTransfer)}
  onpaste={(event) => receive(event, event.clipboardData)}
/>

<div class="lab">
  <h1 class="visually-hidden">Lab</h1>
  <div class="toolbar cluster">
    <Segmented label="Mode" options={MODES} bind:value={choices.mode} />
    {#if choices.mode !== 'compare'}
      <button class="compact" onclick={() => (dialog = 'puzzle')}>Choose a puzzle…</button>
      <button class="compact" onclick={() => choices.isGenerating || choices.next()}>
        New puzzle
      </button>
      {#if choices.isGenerating}<Spinner />{/if}
      <button
        class="compact far"
        aria-pressed={choices.showsHeat}
        title="How often each cell has been tried"
        onclick={() => (choices.showsHeat = !choices.showsHeat)}
      >
        <Flame />Heat map
      </button>
    {/if}
    <button
      class={['compact', { far: choices.mode === 'compare' }]}
      title="Order and budget"
      aria-label={options}
      onclick={() => (dialog = 'options')}
    >
      <SlidersHorizontal /><span class={{ spare: choices.mode !== 'compare' }}>{options}</span>
    </button>
  </div>
  <div class="mode">
    {#if choices.mode === 'watch'}<Watch />{:else if choices.mode === 'race'}<Race />{:else}<Compare
      />{/if}
  </div>
</div>

{#if dialog === 'puzzle'}<PuzzleDialog onclose={closeDialog} />{/if}
{#if dialog === 'options'}<OptionsDialog onclose={closeDialog} />{/if}

<style>
  .lab {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  /* Each mode brings its own margin, of which the toolbar takes back a part. */
  .toolbar {
    z-index: 1;
    gap: 0.45rem;
    margin: calc(var(--margin) * 0.45) var(--margin) calc(var(--margin) * -0.55);
    container-type: inline-size;
  }

  /* With large text in a small window, a second row would take its height from the boards. */
  @container (width < 55rem) {
    .spare {
      display: none;
    }
  }

  .far {
    margin-left: auto;
  }

  .mode {
    flex: 1;
    min-height: 0;
  }
</style>
