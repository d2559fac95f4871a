<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { GameRecord } from '../../../src-shared/game/record.ts';
  import type { GameView } from '../../../src-shared/game/view.ts';
  import { filledCount, gridOf } from '../../../src-shared/puzzle/grid.ts';
  import { layoutOf } from '../../../src-shared/puzzle/layout.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { clockText } from '../../../src-shared/text/wording.ts';
  import Thumbnail from '../../board/Thumbnail.svelte';
  import { call } from '../../services/api.ts';
  import { dateWords } from '../../services/dates.ts';
  import { settings } from '../../services/settings.svelte.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import { sourceOf } from './result.ts';

  interface Props {
    games: readonly GameRecord[];
    onopen: (view: GameView) => void;
    onchange: () => void;
  }

  const { games, onopen, onchange }: Props = $props();

  let toDelete = $state.raw<GameRecord>();

  function progressOf({ digits, elapsedMs }: GameRecord): string {
    const left = `${digits.length - filledCount(gridOf(digits))} to go`;
    return settings.current.showTimer ? `${left} · ${clockText(elapsedMs)}` : left;
  }

  async function remove(id: number): Promise<void> {
    await call('play.remove', { id });
    onchange();
  }
</script>

<ul>
  {#each games as game (game.id)}
    {const level = $derived(t(`level.${game.level}`))}
    {const source = $derived(sourceOf(game) ?? dateWords(game.day))}
    <li>
      <button
        class="game"
        aria-label="Continue {level}, {progressOf(game)}, {source}"
        onclick={async () => onopen(await call('play.open', { id: game.id }))}
      >
        <Thumbnail
          layout={layoutOf(game.rules)}
          givens={game.givens}
          digits={game.digits}
          label="The board so far"
        />
        <span class="words">
          <span>{level}</span>
          <span class="soft small figures">{progressOf(game)}</span>
          <span class="soft small" title={source}>{source}</span>
        </span>
      </button>
      <button
        class="remove quiet compact"
        aria-label="Delete the {game.level} game with {progressOf(game)}"
        title="Delete"
        onclick={() => (toDelete = game)}
      >
        <X />
      </button>
    </li>
  {/each}
</ul>

{#if toDelete}
  {const { id } = $derived(toDelete)}
  <Confirm
    title="Delete this game?"
    message="Its moves and its time will be gone for good."
    action="Delete"
    onconfirm={() => remove(id)}
    onclose={() => (toDelete = undefined)}
  />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
    gap: var(--gap);
    padding: 0;
    list-style: none;
  }

  li {
    position: relative;
  }

  .game {
    display: grid;
    grid-template-columns: 5rem minmax(0, 1fr);
    gap: 0.9rem;
    width: 100%;
    padding: 0.7rem;
    text-align: left;
  }

  .words > span {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .small {
    font-weight: 400;
  }

  .remove {
    position: absolute;
    top: 0.25rem;
    right: 0.25rem;
    padding: 0 0.5rem;
  }
</style>
