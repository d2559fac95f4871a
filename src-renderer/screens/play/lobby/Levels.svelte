<!-- @component A button for each level. One click starts the game. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Lobby } from '../../../../src-shared/game/view.ts';
  import { KINDS, levelsOf, type KindId } from '../../../../src-shared/puzzle/kinds.ts';
  import { LEVELS } from '../../../../src-shared/puzzle/levels.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { clockText } from '../../../../src-shared/text/wording.ts';
  import Spinner from '../../../ui/Spinner.svelte';
  import type { Starter } from '../starter.svelte.ts';

  interface Props {
    kind: KindId;
    /** Left out where the best times could not be read. */
    bestTimes?: Lobby['bestTimes'][KindId];
    starter: Starter;
  }

  const { kind, bestTimes, starter }: Props = $props();

  const levels = $derived(levelsOf(KINDS[kind]));

  let list: HTMLElement;

  export const focus = (): void => list.querySelector('button')?.focus({ preventScroll: true });

  // When the button that led here has gone, the keyboard starts on the first level.
  onMount(() => {
    if (document.activeElement === document.body) focus();
  });
</script>

<div class="levels" bind:this={list}>
  {#each levels as level, index (level)}
    {const best = $derived(bestTimes?.[level] ?? null)}
    {const choice = $derived({ kind, level })}
    <button aria-busy={starter.isMaking(choice)} onclick={() => starter.start(choice)}>
      <span class="name">{t(`level.${level}`)}</span>
      <span class="pips" aria-hidden="true">
        {#each LEVELS as other, pip (other)}<i class={{ lit: pip <= index }}></i>{/each}
      </span>
      <span class="blurb soft small">
        {t(kind === 'killer' ? `lobby.killerBlurb.${level}` : `lobby.blurb.${level}`)}
      </span>
      <span class="state small figures">
        {#if starter.isMaking(choice)}
          <Spinner />
          {t('lobby.making')}
        {:else if best !== null}
          {t('lobby.best', { time: clockText(best) })}
        {:else if bestTimes}
          <span class="soft">{t('lobby.noBest')}</span>
        {/if}
      </span>
    </button>
  {/each}
  {#if levels.length < LEVELS.length}
    <p class="soft" style:grid-column="{levels.length + 1} / -1">{t('lobby.fewLevels')}</p>
  {/if}
</div>

<style>
  .levels {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: var(--gap);
  }

  button {
    flex-direction: column;
    align-items: start;
    justify-content: start;
    gap: clamp(0.25rem, 1.5vh - 4px, 0.9rem);
    padding: clamp(0.5rem, 3.6vh - 12px, 1.8rem) min(1.1rem, 1.5vw);
    text-align: left;
    white-space: normal;
  }

  .name {
    font: 600 min(1.5rem, 2.7vw) / 1.1 var(--serif);
  }

  .pips {
    display: flex;
    gap: 0.22rem;
  }

  i {
    width: 0.55rem;
    height: 0.55rem;
    border: 1px solid var(--pen);
    border-radius: 0.12rem;
  }

  .lit {
    background: var(--pen);
  }

  p {
    align-self: center;
    padding: 0 1rem;
  }

  /* Two lines for every kind, so that choosing one moves nothing. */
  .blurb {
    flex: 1;
    min-height: 2lh;
    font-weight: 400;
  }

  @media (height > 950px) {
    .name {
      font-size: min(1.9rem, 2.7vw);
    }

    .small {
      font-size: 1rem;
    }
  }

  @media (height < 600px) {
    :global([data-text-size^='large']) .blurb {
      display: none;
    }
  }

  .state {
    display: flex;
    align-items: center;
    gap: 0.35em;
    min-height: 1.45em;
    font-weight: 450;
  }
</style>
