<script lang="ts">
  import type { LevelSummary } from '../../../src-shared/history/summary.ts';
  import type { Level } from '../../../src-shared/puzzle/levels.ts';
  import { numberText, t } from '../../../src-shared/text/index.ts';
  import { clockText } from '../../../src-shared/text/wording.ts';

  interface Props {
    levels: readonly LevelSummary[];
    /** The level whose times are charted. */
    chosen: Level;
    onchoose: (level: Level) => void;
  }

  const { levels, chosen, onchoose }: Props = $props();

  const timeText = (milliseconds: number | null): string =>
    milliseconds === null ? '–' : clockText(milliseconds);
</script>

<div class="card stack">
  <table aria-label="By level">
    <thead>
      <tr><th>Level</th><th>Played</th><th>Finished</th><th>Best</th><th>Median</th></tr>
    </thead>
    <tbody>
      {#each levels as { level, played, finished, bestMs, medianMs } (level)}
        <tr class={{ chosen: level === chosen }}>
          <th scope="row">
            <label>
              <input
                type="radio"
                name="charted"
                checked={level === chosen}
                onchange={() => onchoose(level)}
              />
              {t(`level.${level}`)}
            </label>
          </th>
          <td>{numberText(played)}</td>
          <td>{numberText(finished)}</td>
          <td class="best">{timeText(bestMs)}</td>
          <td>{timeText(medianMs)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="soft small">A best time is a first attempt, finished without help.</p>
</div>

<style>
  .card {
    flex: 1 1 24rem;
  }

  td,
  th:not(:first-child) {
    text-align: right;
  }

  tbody tr {
    position: relative;
  }

  .chosen {
    background: var(--peers);
  }

  .best {
    font-weight: 600;
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    font-weight: 500;
    cursor: pointer;
  }

  input {
    z-index: 1;
  }

  /* The whole row chooses its level. */
  label::after {
    content: '';
    position: absolute;
    inset: 0;
  }
</style>
