<!-- @component Why there is no run to show. -->
<script lang="ts">
  import type { FailureData } from '../../../../src-shared/failure.ts';
  import { t } from '../../../../src-shared/text/index.ts';

  const { failure, onretry }: { failure: FailureData; onretry: () => void } = $props();
</script>

<div class="card stack" role="status">
  {#if failure.code === 'invalid'}
    <h2>{t('lab.repeatTitle')}</h2>
    <p>
      {t('lab.repeatAdvice')}
    </p>
  {:else}
    <h2>{t('lab.stopped')}</h2>
    <p>{t(failure.reason)}</p>
    <button onclick={onretry}>{t('control.tryAgain')}</button>
  {/if}
</div>
