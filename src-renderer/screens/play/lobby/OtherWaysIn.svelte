<!-- @component For somebody who opened Nonet to do something other than play. -->
<script lang="ts">
  import Newspaper from '@lucide/svelte/icons/newspaper';
  import Printer from '@lucide/svelte/icons/printer';
  import { t } from '../../../../src-shared/text/index.ts';
  import { runCommand } from '../../../services/commands.ts';
  import { go } from '../../../services/navigation.svelte.ts';

  const WAYS = [
    { Icon: Newspaper, id: 'solve', follow: () => go('solve') },
    { Icon: Printer, id: 'print', follow: () => runCommand('print-booklet') },
  ] as const;
</script>

<div class="ways">
  {#each WAYS as { Icon, id, follow } (id)}
    <button class="tile" onclick={follow}>
      <Icon aria-hidden="true" />
      <span>
        <span class="name">{t(`lobby.way.${id}`)}</span>
        <span class="soft small">{t(`lobby.way.${id}.blurb`)}</span>
      </span>
    </button>
    {#if id === 'solve'}
      {#await import('../../../course/NextLessonCard.svelte')}
        <span></span>
      {:then { default: NextLessonCard }}
        <NextLessonCard />
      {/await}
    {/if}
  {/each}
</div>

<style>
  .ways {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--gap);
    margin-top: clamp(0px, 4vh - 20px, 1.6rem);
  }

  .name {
    display: block;
  }

  .small {
    display: block;
    font-weight: 400;
  }
</style>
