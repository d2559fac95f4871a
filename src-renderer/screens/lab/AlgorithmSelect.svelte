<!-- @component An algorithm's name as a heading that can be changed. -->
<script lang="ts">
  import { ALGORITHM_IDS, ALGORITHM_NAMES, type AlgorithmId } from '../../../src-shared/lab/ids.ts';

  interface Props {
    label: string;
    value: AlgorithmId;
    onchange: (algorithm: AlgorithmId) => void;
  }

  const { label, value, onchange }: Props = $props();
</script>

<select
  aria-label={label}
  {value}
  onchange={({ currentTarget }) => onchange(currentTarget.value as AlgorithmId)}
>
  {#each ALGORITHM_IDS as id (id)}
    <option value={id}>{ALGORITHM_NAMES[id]}</option>
  {/each}
</select>

<style>
  select {
    min-height: 2.1rem;
    margin-left: -0.3rem;
    padding: 0 1.7rem 0 0.3rem;
    border-color: transparent;
    background-color: var(--paper);
    font-family: var(--serif);
    font-weight: 600;
    text-overflow: ellipsis;
    cursor: pointer;
    field-sizing: content;
  }

  select:hover {
    border-color: var(--rule);
  }

  option {
    font: 1rem var(--sans);
  }
</style>
