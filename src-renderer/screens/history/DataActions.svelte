<script lang="ts">
  import { t } from '../../../src-shared/text/index.ts';
  import { call } from '../../services/api.ts';
  import { onCommands, runCommand } from '../../services/commands.ts';
  import { showError } from '../../services/errors.ts';
  import Spinner from '../../ui/Spinner.svelte';
  import { toast } from '../../ui/toasts.svelte.ts';

  const { hasGames }: { hasGames: boolean } = $props();

  let isExporting = $state(false);

  async function exportCsv(): Promise<void> {
    if (isExporting) return;
    isExporting = true;
    const saved = await call('history.exportCsv').catch(showError);
    isExporting = false;
    if (saved) toast(t('history.exported', saved));
  }

  onCommands({ export: exportCsv });
</script>

<p class="cluster soft small" role="status">
  {#if isExporting}<Spinner />{t('history.exporting')}{/if}
</p>
<button disabled={!hasGames} onclick={exportCsv}>{t('history.export')}</button>
<button onclick={() => runCommand('back-up')}>{t('backup.backUp')}</button>
<button onclick={() => runCommand('restore')}>{t('backup.restore')}</button>
