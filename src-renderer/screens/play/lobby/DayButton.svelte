<!-- @component A day of daily puzzles: a disc that is filled once one of them is solved. -->
<script lang="ts">
  import type { Day } from '../../../../src-shared/game/record.ts';
  import type { Lobby } from '../../../../src-shared/game/view.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { dateWords } from '../../../services/dates.ts';

  interface Props {
    day: Day;
    lobby: Lobby;
    /** It has the keyboard when its dialog opens. */
    autofocus?: boolean;
    onday: (day: Day) => void;
  }

  const { day, lobby, autofocus = false, onday }: Props = $props();

  const solved = $derived(lobby.dailies.classic.solvedDays.includes(day));
  const killerSolved = $derived(lobby.dailies.killer.solvedDays.includes(day));
  const label = $derived.by(() => {
    const date = solved ? t('daily.solvedDay', { date: dateWords(day) }) : dateWords(day);
    return killerSolved ? t('daily.killer.solvedDay', { date }) : date;
  });
</script>

<!-- svelte-ignore a11y_autofocus -->
<button
  {autofocus}
  class={['figures', { solved }]}
  aria-label={label}
  title={label}
  aria-pressed={day === lobby.day}
  aria-current={day === lobby.today ? 'date' : undefined}
  disabled={day > lobby.today}
  onclick={() => onday(day)}
>
  {Number(day.slice(8))}
  {#if killerSolved}<span>{t('daily.killer.initial')}</span>{/if}
</button>

<style>
  button {
    position: relative;
    width: 2.2rem;
    min-height: 2.2rem;
    padding: 0;
    border-radius: 50%;
    background: var(--card);
    font-size: 0.92rem;
    outline-offset: 4px;
  }

  span {
    position: absolute;
    right: -0.35rem;
    bottom: -0.25rem;
    padding: 0.1rem 0.2rem;
    border-radius: 0.25rem;
    background: var(--ink);
    color: var(--card);
    font-size: 0.65rem;
    font-weight: 700;
    line-height: 1;
  }

  [aria-current] {
    font-weight: 700;
  }

  [aria-pressed='true'] {
    border-color: var(--card);
    box-shadow:
      0 0 0 1px var(--card),
      0 0 0 3px var(--pen);
  }

  .solved {
    background: var(--pen);
    color: var(--on-pen);
    forced-color-adjust: none;
  }
</style>
