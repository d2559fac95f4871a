<script lang="ts">
  import type { ScreenName } from '../../src-shared/ipc/app.ts';
  import { t } from '../../src-shared/text/index.ts';
  import { goToFront } from '../services/navigation.svelte.ts';
  import { SCREENS } from './screens.ts';

  const { current }: { current: ScreenName } = $props();

  function follow(event: MouseEvent, screen: ScreenName): void {
    event.preventDefault();
    goToFront(screen);
  }
</script>

<header>
  <span class="name">Nonet</span>
  <nav aria-label={t('shell.screens')}>
    {#each Object.keys(SCREENS) as ScreenName[] as screen (screen)}
      <a
        href="#{screen}"
        draggable="false"
        aria-current={screen === current ? 'page' : undefined}
        onclick={(event) => follow(event, screen)}
      >
        {t(`shell.screen.${screen}`)}
      </a>
    {/each}
  </nav>
</header>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: min(1.8rem, 2.2vw);
    height: clamp(38px, 5vmin + 14px, 66px);
    padding: 0 var(--margin);
    border-bottom: 1px solid var(--rule);
  }

  .name {
    font: 700 1.6rem/1 var(--serif);
  }

  nav {
    --inset: min(0.75rem, 1.2vw);

    display: flex;
    flex: 1;
    align-self: stretch;
    gap: 0.2rem;
  }

  a {
    position: relative;
    display: flex;
    align-items: center;
    padding: 0 var(--inset);
    border-radius: var(--radius);
    color: var(--soft-ink);
    font-weight: 500;
    text-decoration: none;
    white-space: nowrap;
    outline-offset: -5px;
  }

  a:last-child {
    margin: 0 calc(-1 * var(--inset)) 0 auto;
  }

  a:hover,
  a[aria-current] {
    color: var(--ink);
  }

  a[aria-current]::after {
    position: absolute;
    inset: auto var(--inset) -1px;
    border-bottom: 2px solid var(--pen);
    content: '';
  }
</style>
