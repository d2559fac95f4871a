<script lang="ts">
  import type { Overview } from '../../../src-shared/history/summary.ts';
  import { levelsOf, recipeOfKind } from '../../../src-shared/puzzle/kinds.ts';
  import type { Level } from '../../../src-shared/puzzle/levels.ts';
  import { numberText, t } from '../../../src-shared/text/index.ts';
  import { clockText } from '../../../src-shared/text/wording.ts';
  import { kindText } from '../../services/game-names.ts';

  interface Props {
    overview: Overview;
    /** The level whose times are charted. */
    chosen: Level;
    onchoose: (level: Level) => void;
    onkind: (kind: string) => void;
  }

  const { overview, chosen, onchoose, onkind }: Props = $props();

  const { kind, kinds } = $derived(overview);
  // A puzzle from a file can have a level that Nonet does not make.
  const levels = $derived(
    overview.levels.filter(
      ({ level, played }) => played > 0 || levelsOf(recipeOfKind(kind)).includes(level),
    ),
  );

  const timeText = (milliseconds: number | null): string =>
    milliseconds === null ? '–' : clockText(milliseconds);
</script>

<div class="card stack">
  {#if kinds.some((one) => one.kind !== 'classic')}
    <div class="cluster">
      <label for="kind-of-figures">{t('history.kindOfFigures')}</label>
      <select id="kind-of-figures" bind:value={() => kind, onkind}>
        {#each kinds as { kind } (kind)}<option value={kind}>{kindText(kind)}</option>{/each}
      </select>
    </div>
  {/if}
  <table aria-label={t('history.byLevel')}>
    <thead>
      <tr>
        <th>{t('history.level')}</th><th>{t('history.played')}</th><th>
          {t('history.finished')}
        </th><th>{t('history.best')}</th><th>{t('history.median')}</th>
      </tr>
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
  <p class="soft small">{t('history.whatIsBest')}</p>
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

  select {
    min-height: 2.1rem;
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
  th label::after {
    content: '';
    position: absolute;
    inset: 0;
  }
</style>
