<script lang="ts">
  import type { ScreenName } from '../../src-shared/ipc/app.ts';
  import { errorText, t } from '../../src-shared/text/index.ts';
  import { on } from '../services/api.ts';
  import { runCommand, runEditingKey } from '../services/commands.ts';
  import { showError } from '../services/errors.ts';
  import { currentVisit, go } from '../services/navigation.svelte.ts';
  import EmptyState from '../ui/EmptyState.svelte';
  import Toasts from '../ui/Toasts.svelte';
  import Dialogs from './Dialogs.svelte';
  import IncomingFiles from './IncomingFiles.svelte';
  import NavigationBar from './NavigationBar.svelte';
  import { SCREENS, type ScreenComponent } from './screens.ts';
  import StorageNotice from './StorageNotice.svelte';

  type Shown = ReturnType<typeof currentVisit> & { readonly Screen: ScreenComponent };
  let shown = $state.raw<Shown>();

  // The old screen stays until the new one has loaded, so nothing flashes.
  $effect(() => {
    const visit = currentVisit();
    void SCREENS[visit.screen]().then((loaded) => {
      if (visit === currentVisit()) shown = { ...visit, Screen: loaded.default as ScreenComponent };
    });
  });

  $effect(() =>
    on('app.command', (command) =>
      command.startsWith('go-') ? go(command.slice(3) as ScreenName) : runCommand(command),
    ),
  );
</script>

<svelte:window onkeydown={runEditingKey} />

<div class="app">
  <NavigationBar current={currentVisit().screen} />
  <StorageNotice />
  <main data-screen={shown?.screen}>
    {#key shown}
      <svelte:boundary onerror={showError}>
        {#if shown}<shown.Screen arrival={shown.arrival} />{/if}
        {#snippet failed(error, reset)}
          <EmptyState title={t('shell.screenFailed')} message={errorText(error)}>
            <button class="primary" onclick={reset}>{t('control.tryAgain')}</button>
          </EmptyState>
        {/snippet}
      </svelte:boundary>
    {/key}
  </main>
  <IncomingFiles />
  <Dialogs />
  <Toasts />
</div>

<style>
  .app {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  main {
    flex: 1;
    min-height: 0;
  }
</style>
