<!-- @component The slider over a run, the speed, and the buttons that play it. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import StepBack from '@lucide/svelte/icons/step-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import RedoDot from '@lucide/svelte/icons/redo-dot';
  import { numberText, t } from '../../../../src-shared/text/index.ts';
  import { isDialogOpen, isScreenKey } from '../../../ui/focus.ts';
  import { choices } from '../choices/choices.svelte.ts';
  import { compact, grouped } from '../figures.ts';
  import { SPEEDS, type Player } from './player.svelte.ts';
  import StepField from './StepField.svelte';

  const { player, isRace = false }: { player: Player; isRace?: boolean } = $props();

  const disabled = $derived(!player.view);
  const lastStep = $derived(player.view?.lastStep ?? 0);
  const last = $derived(
    player.view?.complete === false
      ? t('lab.atLeastSteps', { count: lastStep })
      : numberText(lastStep),
  );
  const speed = $derived(SPEEDS[choices.speed]);

  const speedText = (format: (value: number) => string): string =>
    Number.isFinite(speed) ? t('lab.perSecond', { count: format(speed) }) : t('lab.flatOut');

  function followKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    const steps = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    // Up and down go through a list of algorithms, which leaves left and right to the run.
    const isOurs = isScreenKey(event) || (steps && target.matches('select') && !isDialogOpen());
    if (disabled || !isOurs || event.altKey || event.ctrlKey || event.metaKey) return;
    if (steps && !target.closest('[type="range"], [type="radio"], [role="grid"]')) {
      if (steps > 0 && event.shiftKey && !isRace) void player.toNextBacktrack();
      else player.stepBy(steps);
    } else if (event.key === ' ' && !target.closest('button, [type="radio"], [type="checkbox"]'))
      player.playOrPause();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window onkeydown={followKey} />

<div class="playback">
  <input
    class="slider"
    type="range"
    aria-label={t('lab.step')}
    aria-valuetext={t('lab.position', { step: player.view?.step ?? 0, last })}
    max={lastStep}
    value={player.step}
    {disabled}
    oninput={({ currentTarget }) => player.seek(currentTarget.valueAsNumber)}
  />
  <StepField {player} {last} />
  <label class="speed soft small figures">
    {speedText(compact)}
    <input
      type="range"
      aria-label={t('lab.speed')}
      aria-valuetext={speedText(grouped)}
      max={SPEEDS.length - 1}
      bind:value={choices.speed}
    />
  </label>
  <div class="buttons">
    <button {disabled} onclick={() => player.seek(0)}>{t('lab.reset')}</button>
    <button
      {disabled}
      aria-label={t('lab.stepBack')}
      title={t('lab.stepBackTip')}
      onclick={() => player.stepBy(-1)}
    >
      <StepBack />
    </button>
    <button
      {disabled}
      class="primary"
      title={t('lab.playTip')}
      onclick={() => player.playOrPause()}
    >
      {#if player.isPlaying}<Pause />{t('lab.pause')}{:else}<Play />{t(
          isRace ? 'lab.mode.race' : 'lab.play',
        )}{/if}
    </button>
    <button
      {disabled}
      aria-label={t('lab.stepForward')}
      title={t('lab.stepForwardTip')}
      onclick={() => player.stepBy(1)}
    >
      <StepForward />
    </button>
    {#if !isRace}
      <button
        {disabled}
        aria-disabled={!player.hasBacktrackAhead}
        aria-label={t('lab.nextBacktrack')}
        title={t('lab.nextBacktrackTip')}
        onclick={() => player.toNextBacktrack()}
      >
        <RedoDot />
      </button>
    {/if}
    <button {disabled} onclick={() => player.solve()}>
      {t(isRace ? 'lab.race.finish' : 'lab.solve')}
    </button>
  </div>
</div>

<style>
  .playback {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 0.6rem;
  }

  .speed {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    white-space: nowrap;
  }

  .speed input {
    width: 5.5rem;
  }

  .buttons {
    display: flex;
    gap: 0.35rem;
    width: 100%;
    margin-top: 0.15rem;
  }

  .buttons button {
    flex: 1 1 auto;
    padding-inline: 0.5rem;
  }

  /* Its width does not go by its name, which changes as it is pressed. */
  .buttons .primary {
    flex: 2 1 5.5rem;
  }

  [aria-disabled='true'] {
    color: var(--rule);
  }

  /* Under a race there is room for the buttons and the speed on one line. */
  @container playback (width > 44rem) {
    .buttons {
      flex: 100 1 0;
      order: 1;
      width: auto;
      max-width: 25rem;
    }

    .buttons button {
      white-space: nowrap;
    }

    .speed {
      flex: 1 1 0;
      justify-content: end;
      order: 2;
    }
  }
</style>
