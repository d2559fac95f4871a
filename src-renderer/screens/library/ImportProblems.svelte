<!-- @component What could not be read in each imported file. A near miss can be fixed in Solve. -->
<script lang="ts">
  import type { ImportReport } from '../../../src-shared/library.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { go } from '../../services/navigation.svelte.ts';
  import { shownName } from '../../services/shown-name.ts';
  import Dialog from '../../ui/Dialog.svelte';

  const { reports, onclose }: { reports: readonly ImportReport[]; onclose: () => void } = $props();

  const unlisted = ({ problemCount, problems }: ImportReport): number =>
    problemCount - problems.length;
</script>

<Dialog title={t('library.import.problemsTitle')} width="42rem" {onclose}>
  {#each reports as report, at (at)}
    <h3>{shownName(report.file)}</h3>
    <ul>
      {#each report.problems as { message, nearMiss, nearMissRules: rules }, nth (nth)}
        <li>
          <p>{t(message)}</p>
          {#if nearMiss}
            <button
              class="compact"
              onclick={() => go('solve', { rules, givens: nearMiss, name: report.file })}
            >
              {t('library.import.mend')}
            </button>
          {/if}
        </li>
      {/each}
    </ul>
    {#if unlisted(report) > 0}<p class="soft">
        {t('library.import.moreProblems', { count: unlisted(report) })}
      </p>{/if}
  {/each}
  {#snippet actions()}<button onclick={onclose}>
      {t('library.import.done')}
    </button>{/snippet}
</Dialog>

<style>
  h3,
  li p {
    overflow-wrap: anywhere;
  }

  ul {
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    min-height: 2.9rem;
    padding: 0.35rem 0;
    border-top: 1px solid var(--rule);
  }

  li p {
    flex: 1;
  }
</style>
