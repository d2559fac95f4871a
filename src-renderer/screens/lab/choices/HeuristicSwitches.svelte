<script lang="ts">
  import { HEURISTICS, type Heuristic } from '../../../../src-shared/lab/ids.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { choices } from './choices.svelte.ts';

  function set(changed: Heuristic, isOn: boolean): void {
    choices.heuristics = HEURISTICS.filter((id) =>
      id === changed ? isOn : choices.heuristics.includes(id),
    );
  }
</script>

<div class="small" role="group" aria-label={t('lab.heuristics')}>
  {#each HEURISTICS as id (id)}
    <label title={t(`algorithm.heuristic.${id}.more`)}>
      <input
        type="checkbox"
        checked={choices.heuristics.includes(id)}
        onchange={({ currentTarget }) => set(id, currentTarget.checked)}
      />
      {t(`algorithm.heuristic.${id}`)}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.5rem;
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }
</style>
