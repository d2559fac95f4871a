<!-- @component Why there is no run to show. -->
<script lang="ts">
  import type { FailureData } from '../../../src-shared/failure.ts';
  import { t } from '../../../src-shared/text/index.ts';

  const { failure, onretry }: { failure: FailureData; onretry: () => void } = $props();
</script>

<div class="card stack" role="status">
  {#if failure.code === 'invalid'}
    <h2>A clue repeats</h2>
    <p>
      The underlined clues repeat a digit in a row, column or box, so no search was started. Fix
      them on the Solve screen, or choose another puzzle.
    </p>
  {:else}
    <h2>The search stopped</h2>
    <p>{t(failure.reason)}</p>
    <button onclick={onretry}>Try again</button>
  {/if}
</div>
