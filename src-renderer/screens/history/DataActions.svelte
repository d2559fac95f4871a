<script lang="ts">
  import { counted } from '../../../src-shared/text/wording.ts';
  import { call } from '../../services/api.ts';
  import { backUp } from '../../services/back-up.ts';
  import { onCommands } from '../../services/commands.ts';
  import { showError } from '../../services/errors.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import Spinner from '../../ui/Spinner.svelte';
  import { toast } from '../../ui/toasts.svelte.ts';

  const { hasGames }: { hasGames: boolean } = $props();

  let busyWith = $state<string>();
  let confirming = $state(false);

  async function run(words: string, job: () => Promise<void>): Promise<void> {
    if (busyWith) return;
    busyWith = words;
    await job().catch(showError);
    busyWith = undefined;
  }

  const exportCsv = (): Promise<void> =>
    run('Exporting…', async () => {
      const saved = await call('history.exportCsv');
      if (saved) toast(`${counted(saved.count, 'game')} exported to ${saved.name}.`);
    });

  onCommands({ export: exportCsv });
</script>

<p class="cluster soft small" role="status">
  {#if busyWith}<Spinner />{busyWith}{/if}
</p>
<button disabled={!hasGames} onclick={exportCsv}>Export CSV…</button>
<button onclick={() => run('Backing up…', backUp)}>Back up…</button>
<button onclick={() => (confirming = !busyWith)}>Restore…</button>

{#if confirming}
  <Confirm
    title="Restore a backup?"
    message="Its games, Library and settings take the place of those you have now. What you have now is not deleted: it is kept aside in Nonet’s data folder."
    action="Choose a backup…"
    onconfirm={() => run('Restoring…', () => call('storage.restore'))}
    onclose={() => (confirming = false)}
  />
{/if}
