<!-- @component An algorithm's name as a heading that can be changed. -->
<script lang="ts">
  import { ALGORITHM_IDS, type AlgorithmId } from '../../../../src-shared/lab/ids.ts';
  import { algorithmName } from '../names.ts';
  import { focusPlayback } from '../playback-focus.ts';
  import { choices } from './choices.svelte.ts';

  interface Props {
    label: string;
    value: AlgorithmId;
    onchange: (algorithm: AlgorithmId) => void;
  }

  const { label, value, onchange }: Props = $props();

  /** Keys on the closed list go through it one by one, and it must keep the keyboard for that. */
  let isBrowsing = false;

  function choose(algorithm: AlgorithmId): void {
    onchange(algorithm);
    if (!isBrowsing) void focusPlayback();
  }
</script>

<select
  aria-label={label}
  {value}
  onchange={({ currentTarget }) => choose(currentTarget.value as AlgorithmId)}
  onkeydown={({ key, altKey }) => (isBrowsing = !altKey && ![' ', 'Enter', 'F4'].includes(key))}
  onpointerdown={() => (isBrowsing = false)}
>
  {#each ALGORITHM_IDS as id (id)}
    <option value={id}>{algorithmName({ algorithm: id, heuristics: choices.heuristics })}</option>
  {/each}
</select>

<style>
  select {
    /* The usual arrow grows with a heading's type, and would run into it. */
    --arrow: round(0.3rem, 1px);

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
