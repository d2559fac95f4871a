<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { onDestroy, untrack } from 'svelte';
  import { t } from '../../../src-shared/text/index.ts';
  import { call } from '../../services/api.ts';
  import { onCommands } from '../../services/commands.ts';
  import type { Arrivals } from '../../services/navigation.svelte.ts';
  import { isDialogOpen, isTextField } from '../../ui/focus.ts';
  import Segmented from '../../ui/Segmented.svelte';
  import Spinner from '../../ui/Spinner.svelte';
  import { choices } from './choices/choices.svelte.ts';
  import { puzzleFilesIn } from './choices/files.ts';
  import OptionsDialog from './choices/OptionsDialog.svelte';
  import PuzzleDialog from './choices/PuzzleDialog.svelte';
  import Compare from './compare/Compare.svelte';
  import { experiment } from './compare/experiment.svelte.ts';
  import { inWords } from './figures.ts';
  import { focusPlayback } from './playback-focus.ts';
  import Race from './race/Race.svelte';
  import Watch from './watch/Watch.svelte';

  const { arrival }: { arrival?: Arrivals['lab'] } = $props();

  const modes = $derived(
    (['watch', 'race', 'compare'] as const).map((value) => ({
      value,
      label: t(`lab.mode.${value}`),
    })),
  );

  let dialog = $state<'puzzle' | 'options'>();
  const closeDialog = (): void => void (dialog = undefined);

  const options = $derived(
    t('lab.optionsChosen', { order: choices.order, budget: inWords(choices.budget) }),
  );

  untrack(() => {
    if (arrival && choices.take(arrival)) choices.mode = 'watch';
  });

  const openFile = (offered?: File[]): Promise<void> =>
    (choices.mode === 'compare' ? experiment : choices).openFile(offered);

  async function receive(event: Event, transfer: DataTransfer | null): Promise<void> {
    const files = puzzleFilesIn(transfer);
    if (
      files.length === 0 ||
      isDialogOpen() ||
      (isTextField(event.target) && !transfer?.files.length)
    )
      return;
    event.preventDefault();
    await openFile(files);
  }

  async function newPuzzle(): Promise<void> {
    await focusPlayback();
    if (!choices.isGenerating) await choices.next();
  }

  /** A control that was clicked would keep the keyboard, and take the Space meant for the run. */
  function afterClick({ detail, target }: MouseEvent): void {
    const isControl =
      target instanceof Element && target.closest('button, [type="radio"], [type="checkbox"]');
    if (detail > 0 && isControl && !dialog && !isDialogOpen()) void focusPlayback();
  }

  onCommands({ open: () => openFile() });
  onDestroy(() => void call('lab.closeRuns'));
</script>

<svelte:document
  onclick={afterClick}
  ondrop={(event) => receive(event, event.dataTransfer)}
  onpaste={(event) => receive(event, event.clipboardData)}
/>

<div class="lab">
  <h1 class="visually-hidden">{t('lab.title')}</h1>
  <div class="toolbar cluster">
    <Segmented label={t('lab.mode')} options={modes} bind:value={choices.mode} />
    {#if choices.mode !== 'compare'}
      <button class="compact" onclick={() => (dialog = 'puzzle')}>{t('lab.choosePuzzle')}</button>
      <button class="compact" onclick={newPuzzle}>{t('lab.newPuzzle')} </button>
      {#if choices.isGenerating}<Spinner />{/if}
      <button
        class="compact far"
        aria-pressed={choices.showsHeat}
        aria-label={t('lab.heatMap')}
        title={t('lab.heatMapTip')}
        onclick={() => (choices.showsHeat = !choices.showsHeat)}
      >
        <Flame /><span class="heat">{t('lab.heatMap')}</span>
      </button>
    {/if}
    <button
      class={['compact', { far: choices.mode === 'compare' }]}
      title={t('lab.options')}
      aria-label={options}
      onclick={() => (dialog = 'options')}
    >
      <SlidersHorizontal />
      {#if choices.mode === 'compare'}
        {options}
      {:else}
        <span class="full">{options}</span>
        <span class="short">{t(`lab.order.${choices.order}`)}</span>
      {/if}
    </button>
  </div>
  <div class="mode" tabindex="-1" data-playback={choices.mode === 'compare' ? undefined : ''}>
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

  /* In a small window, a second row would take its height from the boards. */
  .full,
  .short {
    display: none;
  }

  @container (width < 48rem) {
    .heat {
      display: none;
    }
  }

  @container (52rem <= width < 64rem) {
    .short {
      display: inline;
    }
  }

  @container (width >= 64rem) {
    .full {
      display: inline;
    }
  }

  .far {
    margin-left: auto;
  }

  .mode {
    flex: 1;
    min-height: 0;
    outline: none;
  }
</style>
