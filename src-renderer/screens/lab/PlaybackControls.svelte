<!-- @component The slider over a run, the speed, and the buttons that play it. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import StepBack from '@lucide/svelte/icons/step-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import { isScreenKey } from '../../ui/focus.ts';
  import { choices } from './choices.svelte.ts';
  import { compact, grouped } from './figures.ts';
  import { SPEEDS, type Player } from './player.svelte.ts';

  interface Props {
    player: Player;
    /** The names of the buttons that play the run and that go to its end. */
    play: string;
    finish: string;
  }

  const { player, play, finish }: Props = $props();

  const disabled = $derived(!player.view);
  const lastStep = $derived(player.view?.lastStep ?? 0);
  const isGrowing = $derived(player.view?.complete === false);
  const position = $derived(
    `Step ${grouped(player.view?.step ?? 0)} of ${grouped(lastStep)}${isGrowing ? '+' : ''}`,
  );
  const speed = $derived(SPEEDS[choices.speed]);

  function followKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (disabled || !isScreenKey(event) || event.altKey || event.ctrlKey || event.metaKey) return;
    const steps = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (steps && !target.closest('input, [role="grid"]')) player.stepBy(steps);
    else if (event.key === ' ' && !target.closest('button, [type="radio"]')) player.playOrPause();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window onkeydown={followKey} />

<div class="playback">
  <input
    class="slider"
    type="range"
    aria-label="Step"
    aria-valuetext={position}
    max={lastStep}
    value={player.step}
    {disabled}
    oninput={({ currentTarget }) => player.seek(currentTarget.valueAsNumber)}
  />
  <p class="position soft small figures">{position}</p>
  <label class="speed soft small figures">
    {Number.isFinite(speed) ? `${compact(speed)} a second` : 'Flat out'}
    <input
      type="range"
      aria-label="Speed"
      aria-valuetext={Number.isFinite(speed) ? `${grouped(speed)} a second` : 'Flat out'}
      max={SPEEDS.length - 1}
      bind:value={choices.speed}
    />
  </label>
  <div class="buttons">
    <button {disabled} onclick={() => player.seek(0)}>Reset</button>
    <button
      {disabled}
      aria-label="Step back"
      title="Step back (←)"
      onclick={() => player.stepBy(-1)}
    >
      <StepBack />
    </button>
    <button
      {disabled}
      class="primary"
      title="Play or pause (Space)"
      onclick={() => player.playOrPause()}
    >
      {#if player.isPlaying}<Pause />Pause{:else}<Play />{play}{/if}
    </button>
    <button
      {disabled}
      aria-label="Step forward"
      title="Step forward (→)"
      onclick={() => player.stepBy(1)}
    >
      <StepForward />
    </button>
    <button {disabled} onclick={() => player.solve()}>{finish}</button>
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

  .position {
    flex: 1 1 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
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
    display: grid;
    grid-template-columns: 1fr auto 1.4fr auto 1fr;
    gap: 0.45rem;
    width: 100%;
    margin-top: 0.15rem;
  }

  /* Under a race there is room for the buttons and the speed on one line. */
  @container playback (width > 44rem) {
    .buttons {
      order: 1;
      width: 25rem;
    }

    .speed {
      flex: 1 1 0;
      justify-content: end;
      order: 2;
    }
  }
</style>
