<script lang="ts">
  import { untrack } from 'svelte';
  import type { Day } from '../../../../src-shared/game/record.ts';
  import type { Lobby } from '../../../../src-shared/game/view.ts';
  import { monthOf } from '../../../../src-shared/history/calendar.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import MonthCalendar from '../../../calendar/MonthCalendar.svelte';
  import DayButton from './DayButton.svelte';

  interface Props {
    lobby: Lobby;
    onday: (day: Day) => void;
    onclose: () => void;
  }

  const { lobby, onday, onclose }: Props = $props();

  let month = $state(untrack(() => monthOf(lobby.day)));

  function choose(day: Day): void {
    onday(day);
    onclose();
  }
</script>

<Dialog title={t('daily.title')} width="23rem" {onclose}>
  <MonthCalendar bind:month lastMonth={monthOf(lobby.today)} heading="h3">
    {#snippet cell(day)}
      <DayButton {day} {lobby} autofocus={day === lobby.day} onday={choose} />
    {/snippet}
  </MonthCalendar>
  <p class="soft small">{t('daily.calendarHelp')}</p>
</Dialog>
