<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameView } from '../../../src-shared/game/view.ts';
  import { errorText, t } from '../../../src-shared/text/index.ts';
  import { call, on } from '../../services/api.ts';
  import { onCommands } from '../../services/commands.ts';
  import type { Arrivals } from '../../services/navigation.svelte.ts';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Game from './Game.svelte';
  import HelpQuestion from './HelpQuestion.svelte';
  import { takeLaunchGame } from './launch-game.ts';
  import Lobby from './lobby/Lobby.svelte';
  import { GameClient } from './game-client.svelte.ts';

  const { arrival }: { arrival?: Arrivals['play'] } = $props();

  /** Null while the player chooses a game; undefined until main has said what there is. */
  let game = $state.raw<GameClient | null>();
  let problem = $state<string>();

  const show = (view: GameView | null): void => void (game = view && new GameClient(view));
  const choose = (): void => show(null);

  function load(): void {
    problem = undefined;
    call('play.current').then(show, (error: unknown) => (problem = errorText(error)));
  }

  const launchGame = takeLaunchGame();
  if (untrack(() => arrival?.chooseLevel)) choose();
  else if (launchGame === undefined) load();
  else show(launchGame);

  const showing = $derived(Boolean(game));
  $effect(() => {
    if (!showing) return;
    void call('play.showing', true);
    return () => void call('play.showing', false);
  });

  $effect(() => on('play.pauseWanted', () => game?.inPlay && void game.setPaused(true)));

  onCommands({ 'new-game': choose });
</script>

{#if problem}
  <EmptyState title={t('play.failed')} message={problem}>
    <button class="primary" onclick={load}>{t('control.tryAgain')}</button>
  </EmptyState>
{:else if game}
  {#key game}<Game {game} onstart={show} onleave={choose} /><HelpQuestion />{/key}
{:else if game === null}
  <Lobby onstart={show} />
{/if}
