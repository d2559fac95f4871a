<!-- @component Says what Sudoku Explainer's number is, wherever it is shown. -->
<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import { t } from '../../src-shared/text/index.ts';

  const id = $props.id();
</script>

<button
  class="quiet"
  aria-label={t('level.explainer.about')}
  popovertarget={id}
  style:anchor-name="--{id}"
>
  <Info />
</button>
<p {id} popover style:position-anchor="--{id}">{t('level.explainer.text')}</p>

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
