<!-- @component One of a day's puzzles. Once solved, it opens its result. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Day } from '../../../../src-shared/game/record.ts';
  import type { DailyKind, DailyStanding } from '../../../../src-shared/game/view.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { clockText } from '../../../../src-shared/text/wording.ts';
  import Spinner from '../../../ui/Spinner.svelte';
  import type { Starter } from '../starter.svelte.ts';

  interface Props {
    kind: DailyKind;
    standing: DailyStanding;
    day: Day;
    starter: Starter;
    onopen: (id: number) => void;
  }

  const { kind, standing, day, starter, onopen }: Props = $props();
  const { level, daily, dailyMs } = $derived(standing);

  const name = $derived(t(`level.${level}`));
  const choice = $derived({ kind, level, daily: day });
  const making = $derived(starter.isMaking(choice));
  const state = $derived.by(() => {
    if (dailyMs !== null) return t('daily.solvedIn', { time: clockText(dailyMs) });
    if (!daily) return t('daily.notStarted');
    return daily.status === 'playing' ? t('lobby.inProgress') : t('control.tryAgain');
  });

  function choose(): void {
    if (daily && daily.status !== 'given-up') onopen(daily.id);
    else void starter.start(choice);
  }
</script>

<button
  class={['compact', kind, { solved: dailyMs !== null }]}
  aria-label={kind === 'killer'
    ? t('daily.killer', { level: name, state })
    : t('daily.puzzle', { level: name.toLowerCase(), state })}
  title={state}
  aria-busy={making}
  onclick={choose}
>
  {#if making}
    <Spinner />
  {:else if dailyMs !== null}
    <Check />
  {:else if daily?.status === 'playing'}
    <Pencil />
  {/if}
  {kind === 'killer' ? t('daily.killer.name', { level: name }) : name}
</button>

<style>
  button.compact {
    gap: 0.2em;
    padding: 0 0.2rem;
    font-size: 0.88rem;
  }

  button > :global(svg) {
    width: 0.95em;
    height: 0.95em;
  }

  button.killer {
    padding: 0 0.55rem;
    border-style: dashed;
    border-color: var(--soft-ink);
  }

  button.solved {
    border-color: transparent;
    background: var(--right-fill);
    color: var(--right);
  }
</style>
