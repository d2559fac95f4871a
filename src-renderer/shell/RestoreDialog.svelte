<script lang="ts">
  import { t } from '../../src-shared/text/index.ts';
  import { call } from '../services/api.ts';
  import Confirm from '../ui/Confirm.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Confirm
  title={t('backup.confirm.title')}
  message={t('backup.confirm.message')}
  action={t('backup.confirm.action')}
  onconfirm={() => call('storage.restore')}
  {onclose}
/>
