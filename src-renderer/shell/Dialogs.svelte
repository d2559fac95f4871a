<!-- @component The dialogs that the menu opens from any screen. -->
<script lang="ts">
  import { t } from '../../src-shared/text/index.ts';
  import { backUp } from '../services/back-up.ts';
  import { onCommands } from '../services/commands.ts';
  import { go } from '../services/navigation.svelte.ts';
  import { toast } from '../ui/toasts.svelte.ts';

  const DIALOGS = {
    about: () => import('./help/About.svelte'),
    keys: () => import('./help/KeyboardHelp.svelte'),
    booklet: () => import('../print/PrintDialog.svelte'),
    restore: () => import('./RestoreDialog.svelte'),
  };

  let open = $state<keyof typeof DIALOGS>();

  onCommands({
    about: () => (open = 'about'),
    'keyboard-help': () => (open = 'keys'),
    'print-booklet': () => (open = 'booklet'),
    print: () => (open = 'booklet'),
    export: () => toast(t('shell.nothingToExport')),
    'back-up': backUp,
    restore: () => (open = 'restore'),
    rules: () => go('learn', { page: 'rules' }),
    'new-game': () => go('play', { chooseLevel: true }),
  });
</script>

{#if open}
  {#await DIALOGS[open]() then { default: Opened }}
    <Opened onclose={() => (open = undefined)} />
  {/await}
{/if}
