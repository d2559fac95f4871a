<!-- @component A button for each level. One click starts the game. -->
<script lang="ts">
  import type { Lobby } from '../../../../src-shared/game/view.ts';
  import { LEVELS } from '../../../../src-shared/puzzle/levels.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { clockText } from '../../../../src-shared/text/wording.ts';
  import Spinner from '../../../ui/Spinner.svelte';
  import type { Starter } from '../starter.svelte.ts';

  interface Props {
    /** Left out where the best times could not be read. */
    standings?: Lobby['bestTimes']['classic'];
    starter: Starter;
  }

  const { standings, starter }: Props = $props();

  /** When the button that led here has gone, the keyboard starts on the first level. */
  function takeFocus(levels: HTMLElement): void {
    if (document.activeElement !== document.body) return;
    levels.querySelector('button')?.focus({ preventScroll: true });
  }
</script>

<div class="levels" {@attach takeFocus}>
  {#each LEVELS as level, index (level)}
    {const best = $derived(standings?.[level] ?? null)}
    <button aria-busy={starter.isMaking(level)} onclick={() => starter.start(level)}>
      <span class="name">{t(`level.${level}`)}</span>
      <span class="pips" aria-hidden="true">
        {#each LEVELS as other, pip (other)}<i class={{ lit: pip <= index }}></i>{/each}
      </span>
      <span class="blurb soft small">{t(`lobby.blurb.${level}`)}</span>
      <span class="state small figures">
        {#if starter.isMaking(level)}
          <Spinner />
          {t('lobby.making')}
        {:else if best !== null}
          {t('lobby.best', { time: clockText(best) })}
        {:else if standings}
          <span class="soft">{t('lobby.noBest')}</span>
        {/if}
      </span>
    </button>
  {/each}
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
    gap: clamp(0.3rem, 1.3vh, 0.9rem);
    padding: clamp(0.6rem, 5vh - 15px, 1.8rem) min(1.1rem, 1.5vw);
    text-align: left;
    white-space: normal;
  }

  .name {
    font: 600 1.5rem/1.1 var(--serif);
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

  .blurb {
    flex: 1;
    font-weight: 400;
  }

  .state {
    display: flex;
    align-items: center;
    gap: 0.35em;
    min-height: 1.45em;
    font-weight: 450;
  }
</style>
