<!-- @component The step on show, in a field that goes to any other. -->
<script lang="ts">
  import { t } from '../../../../src-shared/text/index.ts';
  import { grouped, wholeNumberIn } from '../figures.ts';
  import { focusPlayback } from '../playback-focus.ts';
  import type { Player } from './player.svelte.ts';

  const { player, last }: { player: Player; last: string } = $props();

  /** While the user types, the field stops following the run. */
  let typed = $state<string>();

  function go(): void {
    const step = wholeNumberIn(typed ?? '');
    if (step !== undefined) player.seek(Math.min(step, Number.MAX_SAFE_INTEGER - 1));
    typed = undefined;
  }

  function leave({ key }: KeyboardEvent): void {
    if (key === 'Escape') typed = undefined;
    if (key === 'Enter' || key === 'Escape') void focusPlayback();
  }
</script>

<p class="soft small figures">
  {t('lab.step')}
  <input
    inputmode="numeric"
    aria-label={t('lab.goToStep')}
    title={t('lab.goToStep')}
    style:width="{Math.max(3, last.length) + 1.5}ch"
    disabled={!player.view}
    bind:value={() => typed ?? grouped(player.view?.step ?? 0), (text) => (typed = text)}
    onfocus={({ currentTarget }) => {
      player.seek(player.step);
      currentTarget.select();
    }}
    onblur={go}
    onkeydown={leave}
  />
  {t('lab.ofSteps', { last })}
</p>

<style>
  p {
    flex: 1 1 0;
    white-space: nowrap;
  }

  input {
    min-height: 1.6rem;
    padding: 0 0.3rem;
    border-radius: 0.3rem;
    text-align: right;
  }
</style>
