<!-- @component The part of the print dialog's form that lays out the pages. -->
<script lang="ts" module>
  export type Switch = 'progress' | 'fillIn' | 'easiestFirst' | 'handouts';
</script>

<script lang="ts">
  import { LARGEST_FIRST_NUMBER, PAPER_SIZES, PER_PAGE } from '../../src-shared/print/booklet.ts';
  import { t } from '../../src-shared/text/index.ts';
  import Segmented from '../ui/Segmented.svelte';
  import { ANSWER_PLACES, rememberPaper, type Choices } from './choices.ts';
  import Field from '../ui/Field.svelte';
  import NumberField from './NumberField.svelte';

  interface Props {
    choices: Choices;
    /** Those that make sense for these puzzles, besides the ones that always do. */
    switches: readonly Switch[];
  }

  let { choices = $bindable(), switches }: Props = $props();

  const ALWAYS = ['levels', 'largePrint', 'cover', 'rulesPage'] as const;

  function set(name: Switch | (typeof ALWAYS)[number], isOn: boolean): void {
    choices[name] = isOn;
    if (name === 'largePrint' && isOn) choices.perPage = 1;
  }
</script>

<div class="row">
  <Field label={t('print.option.title')} flex="1 1 0">
    <input
      type="text"
      dir="auto"
      maxlength="200"
      placeholder={t('print.option.noTitle')}
      bind:value={choices.title}
    />
  </Field>
  <NumberField
    label={t('print.option.firstNumber')}
    most={LARGEST_FIRST_NUMBER}
    bind:value={choices.firstNumber}
  />
</div>

<div class="cluster">
  <Field label={t('print.option.perPage')} isGroup flex="1 1 auto">
    <Segmented
      label={t('print.option.perPage')}
      options={PER_PAGE.map((value) => ({ value, label: String(value) }))}
      bind:value={choices.perPage}
    />
  </Field>
  <Field label={t('print.option.paper')} isGroup flex="1 1 auto">
    <Segmented
      label={t('print.option.paper')}
      options={PAPER_SIZES.map((value) => ({ value, label: t(`print.paper.${value}`) }))}
      bind:value={choices.paper}
      onchange={rememberPaper}
    />
  </Field>
</div>

<div class="switches">
  {#each [...ALWAYS, ...switches] as name, at (name)}
    <label class={{ wide: at >= ALWAYS.length }}>
      <input type="checkbox" bind:checked={() => choices[name], (isOn) => set(name, isOn)} />
      {t(`print.option.${name}`)}
    </label>
  {/each}
  <label>
    <input type="checkbox" bind:checked={choices.answers} />
    {t('print.option.answers')}
  </label>
  <select
    class="wide"
    aria-label={t('print.option.answersPlace')}
    disabled={!choices.answers}
    bind:value={choices.answersPlace}
  >
    {#each ANSWER_PLACES as place (place)}
      <option value={place}>{t(`print.answers.${place}`)}</option>
    {/each}
  </select>
</div>

<style>
  .switches {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--gap);
  }

  .wide {
    grid-column: 1 / -1;
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.55rem;
  }

  label input {
    flex: none;
  }

  select {
    text-overflow: ellipsis;
  }
</style>
