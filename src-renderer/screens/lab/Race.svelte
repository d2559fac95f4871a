<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { LAB_LIMITS } from '../../../src-shared/lab/limits.ts';
  import { choices } from './choices.svelte.ts';
  import PlaybackControls from './PlaybackControls.svelte';
  import { playerOf } from './player.svelte.ts';
  import Racer from './Racer.svelte';
  import RunFailure from './RunFailure.svelte';

  const CHALLENGERS = ['dancing-links', 'humanised', 'heuristics', 'annealing'] as const;

  const player = playerOf(() => choices.racers.map((algorithm) => choices.setupOf(algorithm)));

  function add(): void {
    const unused = CHALLENGERS.filter((id) => !choices.racers.includes(id));
    choices.racers = [...choices.racers, unused[0]];
  }
</script>

<div class="race">
  <div class="caption">
    <p class="soft small">
      {choices.caption} · All take one step together; the fewest steps wins.
    </p>
    <button
      class="quiet compact"
      disabled={choices.racers.length === LAB_LIMITS.racers}
      onclick={add}
    >
      <Plus />Add an algorithm
    </button>
  </div>
  <div class="track">
    <div class="lanes" style:--count={choices.racers.length}>
      {#each choices.racers.keys() as lane (lane)}
        <Racer {player} {lane} />
      {/each}
    </div>
  </div>
  {#if player.failure}
    <RunFailure failure={player.failure} onretry={() => player.seek(0)} />
  {:else}
    <PlaybackControls {player} play="Race" finish="Finish" />
  {/if}
</div>

<style>
  .race {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    height: 100%;
    padding: calc(var(--margin) - 0.3rem) var(--margin) var(--margin);
    container: playback / inline-size;
  }

  .caption {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: -0.4rem;
  }

  p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .track {
    flex: 1;
    /* The padding leaves room for focus rings, which scrolling would clip. */
    margin: -3px -0.5rem calc(0.3rem - 3px);
    padding: 3px 0.5rem;
    overflow: hidden auto;
    container-type: size;
    scrollbar-width: thin;
  }

  .lanes {
    --between: 1.2rem;
    --share: calc((100cqw - (var(--count) - 1) * var(--between)) / var(--count));
    /* A lane wide enough to hold its counts beside its chart needs less height under its board. */
    --wide: min(var(--share), 100cqh - 9rem);
    /* Rather than shrink a board past reading, the lanes scroll. */
    --narrow: min(var(--share), max(100cqh - 12.8rem, 9rem));
    --lane: max(var(--narrow), min(var(--wide), (var(--wide) - 23rem) * 1000));

    display: flex;
    justify-content: space-evenly;
    gap: var(--between);
    min-height: 100%;
  }

  /* The racers drop their charts. */
  @media (height < 560px) {
    .lanes {
      --narrow: min(var(--share), max(100cqh - 9rem, 9rem));
    }
  }
</style>
