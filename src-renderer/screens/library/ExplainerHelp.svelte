<!-- @component Says what Sudoku Explainer's number is, beside the column that shows it. -->
<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import { t } from '../../../src-shared/text/index.ts';

  const id = $props.id();
</script>

<button
  class="quiet"
  aria-label={t('library.explainer.about')}
  popovertarget={id}
  style:anchor-name="--{id}"
>
  <Info />
</button>
<p {id} popover style:position-anchor="--{id}">{t('library.explainer.text')}</p>

<style>
  button {
    min-width: 1.6rem;
    min-height: 1.6rem;
    padding: 0;
  }

  p {
    width: 23rem;
    padding: 0.7rem 0.9rem;
  }
</style>
