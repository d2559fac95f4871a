<script lang="ts">
  import { ALGORITHM_IDS } from '../../../../src-shared/lab/ids.ts';
  import { LAB_LIMITS } from '../../../../src-shared/lab/limits.ts';
  import { LEVELS } from '../../../../src-shared/puzzle/levels.ts';
  import { paragraph, t } from '../../../../src-shared/text/index.ts';
  import Segmented from '../../../ui/Segmented.svelte';
  import { choices } from '../choices/choices.svelte.ts';
  import NumberField from '../choices/NumberField.svelte';
  import { algorithmName } from '../names.ts';
  import { experiment } from './experiment.svelte.ts';

  const sources = $derived([
    { value: 'levels', label: t('compare.source.levels') },
    { value: 'file', label: t('compare.source.file') },
    { value: 'current', label: t('compare.source.current'), title: t('compare.currentTip') },
  ] as const);

  const isBusy = $derived(experiment.activity !== undefined);
</script>

<div class="stack">
  <div class="fields stack">
    <fieldset disabled={isBusy}>
      <legend><h2>{t('compare.algorithms')}</h2></legend>
      {#each ALGORITHM_IDS as id (id)}
        <label>
          <input type="checkbox" value={id} bind:group={experiment.algorithms} />
          {algorithmName({ algorithm: id, heuristics: choices.heuristics })}
        </label>
      {/each}
    </fieldset>
    <fieldset class="puzzles" disabled={isBusy}>
      <legend><h2>{t('compare.puzzles')}</h2></legend>
      <Segmented label={t('compare.source')} options={sources} bind:value={experiment.source} />
      {#if experiment.source === 'levels'}
        <div class="levels">
          {#each LEVELS as level (level)}
            <label>
              <input type="checkbox" value={level} bind:group={experiment.levels} />
              {t(`level.${level}`)}
            </label>
          {/each}
        </div>
        <NumberField
          label={t('compare.perLevel')}
          most={LAB_LIMITS.puzzlesPerLevel}
          bind:value={experiment.perLevel}
        />
      {:else if experiment.source === 'file'}
        {#if experiment.file}
          <p class="soft">
            {t('compare.set', {
              name: experiment.file.name,
              count: experiment.file.puzzles.length,
            })}
          </p>
          {#if experiment.file.remarks.length > 0}<p class="small" role="alert">
              {paragraph(experiment.file.remarks)}
            </p>{/if}
        {/if}
        <button class="compact" onclick={() => experiment.openFile()}>{t('lab.openFile')}</button>
        <p class="soft small">{t('compare.dropFiles')}</p>
      {:else}
        <p class="soft">{t(choices.current.name)}</p>
      {/if}
      <NumberField label={t('compare.runs')} most={LAB_LIMITS.runs} bind:value={experiment.runs} />
    </fieldset>
    {#if experiment.missingChoice}<p class="soft small">{experiment.missingChoice}</p>{/if}
  </div>
  <button
    class={{ primary: !isBusy }}
    disabled={experiment.missingChoice !== undefined}
    onclick={() => (isBusy ? experiment.cancel() : experiment.start())}
  >
    {t(isBusy ? 'control.cancel' : 'compare.start')}
  </button>
</div>

<style>
  .fields {
    flex: 1;
    gap: 0.8rem;
    min-height: 0;
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  fieldset {
    display: flex;
    flex-direction: column;
    gap: clamp(0rem, 1.2vh - 0.45rem, 0.35rem);
    min-width: 0;
    overflow-wrap: anywhere;
    margin: 0;
    padding: 0;
    border: 0;
  }

  .puzzles {
    gap: 0.4rem;
  }

  .puzzles :global([role='radiogroup']) {
    flex-wrap: wrap;
  }

  legend {
    margin-bottom: 0.3rem;
    padding: 0;
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.45rem;
  }

  @media (height < 560px) {
    .fields {
      gap: 0.4rem;
      line-height: 1.25;
    }

    h2 {
      font-size: 1.05rem;
    }

    .puzzles {
      gap: 0.25rem;
    }
  }

  .levels {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem 0.8rem;
  }
</style>
