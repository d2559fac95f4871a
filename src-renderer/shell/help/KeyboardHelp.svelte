<script lang="ts">
  import { t } from '../../../src-shared/text/index.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { keyGroups, keysText } from './key-groups.ts';

  const { onclose }: { onclose: () => void } = $props();

  const groups = $derived(keyGroups(navigator.userAgent.includes('Macintosh')));
</script>

<Dialog title={t('keys.title')} width="58rem" {onclose}>
  <!-- What scrolls must be reachable by keyboard. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="groups" role="group" aria-label={t('keys.list')} tabindex="0">
    {#each groups as [title, rows] (title)}
      <section>
        <h3>{title}</h3>
        <dl>
          {#each rows as [keys, effect] (effect)}
            <div>
              <dt>{effect}</dt>
              <dd>
                {#each keys as key (key)}<kbd>{keysText(key)}</kbd>{/each}
              </dd>
            </div>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .groups {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1rem 2.2rem;
    outline: none;
  }

  dl div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    padding: 0.35rem 0;
    border-bottom: 1px solid var(--rule);
  }

  dd {
    display: flex;
    gap: 0.25rem;
  }
</style>
