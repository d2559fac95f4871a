<!-- @component Lies over the emptied board while a game is paused. -->
<script lang="ts">
  import { t } from '../../../src-shared/text/index.ts';
  import { titled } from './shortcuts.ts';

  const { onresume }: { onresume: () => void } = $props();
</script>

<div class="cover">
  <div class="card stack">
    <h2>{t('play.paused')}</h2>
    <p class="soft">{t('play.paused.detail')}</p>
    <button
      class="primary"
      title={titled(t('play.resume'), 'pause')}
      onclick={onresume}
      {@attach (button) => button.focus()}
    >
      {t('play.resume')}
    </button>
  </div>
</div>

<style>
  .cover {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    background: color-mix(in oklab, var(--paper) 62%, transparent);
  }

  .card {
    width: 16rem;
    padding: 1.5rem;
    box-shadow: var(--shadow);
    text-align: center;
  }

  h2 {
    font-size: 1.6rem;
  }
</style>
