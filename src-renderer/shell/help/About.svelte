<script lang="ts">
  import icon from '../../../assets/icon.svg';
  import { errorText, t } from '../../../src-shared/text/index.ts';
  import { message } from '../../../src-shared/text/message.ts';
  import { call } from '../../services/api.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Sentence from '../../ui/Sentence.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t('menu.about')} width="40rem" {onclose}>
  {#await call('app.about')}
    <EmptyState busy title={t('control.loading')} />
  {:then { version, electron, notices }}
    <div class="product">
      <img src={icon} alt="" />
      <div>
        <p><Sentence message={message('about.version', { version, electron })} /></p>
        <p>{t('about.summary')}</p>
        <p class="soft">{t('about.licence')}</p>
      </div>
    </div>
    <p class="soft small">{t('about.translations')}</p>
    <details>
      <summary class="notices">{t('about.notices')}</summary>
      {#each notices as { name, licence, text } (name)}
        <details>
          <summary>{name} <span class="soft small">{licence}</span></summary>
          <p class="small">{text}</p>
        </details>
      {/each}
    </details>
  {:catch error}
    <EmptyState title={t('about.noticesFailed')} message={errorText(error)} />
  {/await}
</Dialog>

<style>
  .product {
    display: flex;
    align-items: center;
    gap: var(--gap);
  }

  img {
    width: 5.5rem;
  }

  summary {
    padding: 0.2rem 0;
    cursor: pointer;
  }

  .notices {
    font-weight: 500;
  }

  details details {
    margin-left: 1rem;
  }

  details p {
    padding: 0.3rem 0 0.8rem 1rem;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
