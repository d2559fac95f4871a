<script lang="ts">
  import { CLASSIC } from '../../../../src-shared/puzzle/layout.ts';
  import { LEVELS } from '../../../../src-shared/puzzle/levels.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import Thumbnail from '../../../board/Thumbnail.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { focusPlayback } from '../playback-focus.ts';
  import { choices, SAMPLE_LIST } from './choices.svelte.ts';
  import NumberField from './NumberField.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { source } = $derived(choices);

  async function closeAnd(choose: () => unknown): Promise<void> {
    onclose();
    await focusPlayback();
    await choose();
  }
</script>

<Dialog title={t('lab.puzzles')} width="56rem" {onclose}>
  <ul aria-label={t('lab.samples')}>
    {#each SAMPLE_LIST as sample (sample)}
      <li>
        <button
          aria-current={source.kind === 'sample' && source.sample === sample}
          onclick={() => closeAnd(() => choices.loadSample(sample))}
        >
          <span aria-hidden="true">
            <Thumbnail layout={CLASSIC} givens={sample.puzzle} label="" />
          </span>
          <span><b>{t(sample.name)}</b><span class="soft small">{t(sample.lesson)}</span></span>
        </button>
      </li>
    {/each}
  </ul>
  {#snippet actions()}
    <div class="cluster others">
      <div class="cluster" role="group" aria-label={t('lab.generate')}>
        <span class="soft">{t('lab.generate')}</span>
        {#each LEVELS as level (level)}
          <button class="compact" onclick={() => closeAnd(() => choices.generate(level))}>
            {t(`level.${level}`)}
          </button>
        {/each}
      </div>
      <div class="cluster">
        {#if source.kind === 'file' && source.file.puzzles.length > 1}
          {const { file, index } = $derived(source)}
          <NumberField
            label={t('lab.puzzleNumber', { count: file.puzzles.length })}
            most={file.puzzles.length}
            bind:value={
              () => index + 1,
              (number) => (choices.source = { kind: 'file', file, index: number - 1 })
            }
          />
        {/if}
        <button class="compact" onclick={() => closeAnd(() => choices.takeFromSolve())}>
          {t('lab.fromSolve')}
        </button>
        <button class="compact" onclick={() => closeAnd(() => choices.openFile())}>
          {t('lab.openFile')}
        </button>
      </div>
    </div>
  {/snippet}
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.45rem;
    padding: 0;
    list-style: none;
  }

  li button {
    display: grid;
    grid-template-columns: 3.3rem 1fr;
    gap: 0.8rem;
    width: 100%;
    height: 100%;
    padding: 0.4rem 0.6rem;
    font-weight: 400;
    line-height: 1.25;
    text-align: left;
    white-space: normal;
  }

  [aria-current='true'] {
    border-color: var(--pen);
    box-shadow: inset 0 0 0 1px var(--pen);
  }

  b {
    display: block;
    font-weight: 600;
  }

  .others {
    flex: 1;
    justify-content: space-between;
  }
</style>
