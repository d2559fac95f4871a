<script lang="ts">
  import icon from '../../../assets/icon.svg';
  import { errorText } from '../../../src-shared/text/index.ts';
  import { call } from '../../services/api.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="About Nonet" width="40rem" {onclose}>
  {#await call('app.about')}
    <EmptyState busy title="Loading…" />
  {:then { version, electron, notices }}
    <div class="product">
      <img src={icon} alt="" />
      <div>
        <p><strong>Nonet {version}</strong> <span class="soft">on Electron {electron}</span></p>
        <p>Sudoku that works offline and keeps everything on this computer.</p>
        <p class="soft">Free software under the MIT licence.</p>
      </div>
    </div>
    <h3>Third-party notices</h3>
    <div>
      {#each notices as { name, licence, text } (name)}
        <details>
          <summary>{name} <span class="soft small">{licence}</span></summary>
          <p class="small">{text}</p>
        </details>
      {/each}
    </div>
  {:catch error}
    <EmptyState title="The notices could not be read" message={errorText(error)} />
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

  details p {
    padding: 0.3rem 0 0.8rem 1rem;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
