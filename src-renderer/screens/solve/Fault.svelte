<!-- @component Looks for the slip in the clues. The search takes a moment, so it is not run at every key. -->
<script lang="ts">
  import { Failure } from '../../../src-shared/failure.ts';
  import type { Examination } from '../../../src-shared/ipc/solve.ts';
  import { givensIn } from '../../../src-shared/puzzle/board-state.ts';
  import { errorText, t } from '../../../src-shared/text/index.ts';
  import { call } from '../../services/api.ts';
  import BusyCard from './BusyCard.svelte';
  import { editor } from './editor.svelte.ts';
  import FaultCard from './FaultCard.svelte';
  import { SLOW_MS } from './grader.svelte.ts';
  import type { Panel } from './panel.svelte.ts';
  import type { Verdicts } from './verdicts.svelte.ts';

  const { verdicts, panel }: { verdicts: Verdicts; panel: Panel } = $props();

  const layout = $derived(editor.layout);
  const givens = $derived(givensIn(editor.board));
  const status = $derived(editor.standing?.grade.status);
  let search = $state.raw<{ found?: Examination; error?: unknown; isSlow?: boolean }>({});

  const cancel = (): void => void call('solve.cancel', 'examine');

  $effect(() => {
    let isRunning = true;
    const timer = setTimeout(() => (search = { isSlow: true }), SLOW_MS);
    const end = (outcome: typeof search): void => {
      clearTimeout(timer);
      if (isRunning) [search, isRunning] = [outcome, false];
    };
    search = {};
    call('solve.examine', { rules: layout.rules, givens }).then(
      (found) => end({ found }),
      (error) => end({ error }),
    );
    return () => {
      clearTimeout(timer);
      if (isRunning) cancel();
      isRunning = false;
    };
  });
</script>

{#if search.found}
  {#if search.found.status !== 'unique'}
    <FaultCard {layout} {givens} fault={search.found} {verdicts} {panel} />
  {/if}
{:else if search.error}
  <p class="card">
    {search.error instanceof Failure && search.error.code === 'cancelled'
      ? t('slip.cancelled')
      : errorText(search.error)}
  </p>
{:else if search.isSlow}
  <BusyCard
    title={t(status === 'multiple' ? 'slip.busy.multiple' : 'slip.busy.unsolvable')}
    oncancel={cancel}
  />
{/if}
