<!-- @component The print dialog's form. -->
<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import { MOST_PUPILS, PER_PAGE } from '../../src-shared/print/booklet.ts';
  import { LEVELS } from '../../src-shared/puzzle/levels.ts';
  import { t } from '../../src-shared/text/index.ts';
  import Segmented from '../ui/Segmented.svelte';
  import { MOST_NEW, rememberPaper, within, type Choices } from './choices.ts';

  interface Props {
    choices: Choices;
    /** How many puzzles were given; 0 when new ones are made. */
    given: number;
    hasProgress: boolean;
    allowsClassSet: boolean;
    onshuffle: () => void;
  }

  let { choices = $bindable(), given, hasProgress, allowsClassSet, onshuffle }: Props = $props();

  function chooseKind(kind: string): void {
    choices.classSet = kind === 'class';
    choices.answers = choices.classSet || given === 0;
    choices.perPage = choices.classSet ? 2 : given === 0 ? 4 : 1;
    if (choices.classSet && choices.level === 'rising') choices.level = 'easy';
  }
</script>

{#if given <= 1 && allowsClassSet}
  <Segmented
    label="What to print"
    options={[
      { value: 'usual', label: given === 0 ? 'Booklet' : 'This puzzle' },
      { value: 'class', label: 'Class set' },
    ]}
    value={choices.classSet ? 'class' : 'usual'}
    onchange={chooseKind}
  />
{/if}
{#if choices.classSet}
  <p class="soft small">
    One puzzle, rearranged for each pupil: just as hard, but no use to copy from.
  </p>
{/if}

{#if given === 0 || choices.classSet}
  <div class="amount">
    {#if given === 0}
      <label class="field">
        <span>Level</span>
        <select bind:value={choices.level}>
          {#each LEVELS as level (level)}<option value={level}>{t(`level.${level}`)}</option>{/each}
          {#if !choices.classSet}<option value="rising">Easy to hard</option>{/if}
        </select>
      </label>
    {/if}
    {const [key, name, most] = $derived(
      choices.classSet
        ? (['pupils', 'Pupils', MOST_PUPILS] as const)
        : (['count', 'Puzzles', MOST_NEW] as const),
    )}
    <label class="field">
      <span>{name}</span>
      <input
        type="number"
        min="1"
        max={most}
        bind:value={choices[key]}
        onchange={() => (choices[key] = within(choices[key], most))}
      />
    </label>
    <button aria-label="Shuffle" title="Shuffle" onclick={onshuffle}><Shuffle /></button>
  </div>
{/if}

<label class="field">
  <span>Title</span>
  <input type="text" maxlength="200" placeholder="None" bind:value={choices.title} />
</label>

<div class="page">
  <div class="field">
    <span aria-hidden="true">Puzzles to a page</span>
    <Segmented
      label="Puzzles to a page"
      options={PER_PAGE.map((value) => ({ value, label: String(value) }))}
      bind:value={choices.perPage}
    />
  </div>
  <div class="field">
    <span aria-hidden="true">Paper</span>
    <Segmented
      label="Paper"
      options={[
        { value: 'a4', label: 'A4' },
        { value: 'letter', label: 'Letter' },
      ]}
      bind:value={choices.paper}
      onchange={rememberPaper}
    />
  </div>
</div>

<div class="switches stack">
  {#if hasProgress && !choices.classSet}
    <label><input type="checkbox" bind:checked={choices.progress} /> My digits and notes</label>
  {/if}
  <label><input type="checkbox" bind:checked={choices.levels} /> Show levels</label>
  <label><input type="checkbox" bind:checked={choices.answers} /> Answer pages</label>
  <label>
    <input
      type="checkbox"
      bind:checked={choices.largePrint}
      onchange={({ currentTarget }) => currentTarget.checked && (choices.perPage = 1)}
    /> Large print
  </label>
</div>

<style>
  .field {
    display: flex;
    flex-direction: column;
    gap: 0.2rem;
    min-width: 0;
  }

  .field > span {
    color: var(--soft-ink);
    font-size: 0.88rem;
  }

  .amount,
  .page {
    display: flex;
    align-items: end;
    gap: var(--gap);
  }

  .amount > .field {
    flex: 1 1 0;
  }

  .amount button {
    min-height: 2.4rem;
    padding: 0 0.7rem;
  }

  .page > .field {
    flex: 1 1 auto;
  }

  .switches label {
    display: flex;
    align-items: center;
    gap: 0.55rem;
  }
</style>
