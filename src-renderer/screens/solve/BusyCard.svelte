<script lang="ts">
  import { t } from '../../../src-shared/text/index.ts';
  import Spinner from '../../ui/Spinner.svelte';
  import PanelButton from './PanelButton.svelte';

  const { title, oncancel }: { title: string; oncancel: () => void } = $props();
</script>

<div class="card">
  <Spinner />
  <p>{title}</p>
  <PanelButton label={t('control.cancel')} look="compact" onclick={oncancel} />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.8rem;
  }

  p {
    flex: 1;
  }
</style>
