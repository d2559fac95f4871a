<!-- @component For somebody who opened Nonet to do something other than play. -->
<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Newspaper from '@lucide/svelte/icons/newspaper';
  import Printer from '@lucide/svelte/icons/printer';
  import { runCommand } from '../../services/commands.ts';
  import { go } from '../../services/navigation.svelte.ts';

  const WAYS = [
    {
      Icon: Newspaper,
      name: 'Stuck on a newspaper puzzle?',
      blurb: 'Type it in or drop a photo, and find your slip.',
      follow: () => go('solve'),
    },
    {
      Icon: GraduationCap,
      name: 'New to Sudoku?',
      blurb: 'The rules take a minute, and need no sums.',
      follow: () => go('learn', { page: 'rules' }),
    },
    {
      Icon: Printer,
      name: 'Prefer a pencil?',
      blurb: 'Print a booklet of new puzzles, with answers.',
      follow: () => runCommand('print-booklet'),
    },
  ];
</script>

<div class="ways">
  {#each WAYS as { Icon, name, blurb, follow } (name)}
    <button class="quiet" onclick={follow}>
      <Icon aria-hidden="true" />
      <span><span class="name">{name}</span> <span class="small">{blurb}</span></span>
    </button>
  {/each}
</div>

<style>
  .ways {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--gap);
    margin-top: clamp(0.3rem, 3vh, 2.2rem);
    padding-top: 1.1rem;
    border-top: 1px solid var(--rule);
  }

  button {
    align-items: start;
    justify-content: start;
    gap: 0.8rem;
    padding: 0.7rem 0.8rem;
    text-align: left;
    white-space: normal;
  }

  button > :global(svg) {
    width: 1.5rem;
    height: 1.5rem;
    color: var(--pen);
    stroke-width: 1.6;
  }

  .name {
    display: block;
    color: var(--ink);
  }

  .small {
    font-weight: 400;
  }
</style>
