<!-- @component The row of icons above the pad. -->
<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { t } from '../../../src-shared/text/index.ts';
  import type { Adviser } from '../../assist/adviser.svelte.ts';
  import { settings } from '../../services/settings.svelte.ts';
  import ToolButton from '../../ui/ToolButton.svelte';
  import type { GameClient } from './game-client.svelte.ts';
  import type { PlayerInput } from './player-input.ts';
  import { titled } from './shortcuts.ts';

  const { game, input, adviser }: { game: GameClient; input: PlayerInput; adviser: Adviser } =
    $props();

  const TOOLS = ['undo', 'redo', 'erase', 'notes', 'autoNotes', 'hint'] as const;
  const letters = $derived(TOOLS.map((tool) => t(`play.${tool}`)).join('').length);
</script>

<div style:--letters={letters}>
  <ToolButton
    icon={Undo}
    label={t('play.undo')}
    disabled={game.paused || !game.view.canUndo}
    onclick={() => game.act({ type: 'undo' })}
  />
  <ToolButton
    icon={Redo}
    label={t('play.redo')}
    disabled={game.paused || !game.view.canRedo}
    onclick={() => game.act({ type: 'redo' })}
  />
  <ToolButton
    icon={Eraser}
    label={t('play.erase')}
    pressed={input.digitFirst ? input.held === 'eraser' : undefined}
    disabled={game.paused}
    onclick={() => input.erase('pad')}
  />
  <ToolButton
    icon={Pencil}
    label={t('play.notes')}
    title={titled(t('play.notes.title'), 'notes')}
    pressed={input.choices.isNoting}
    disabled={game.paused}
    onclick={() => input.choices.toggleNotes()}
  />
  <ToolButton
    icon={Sparkles}
    label={t('play.autoNotes')}
    title={titled(t('play.autoNotes.title'), 'auto-notes')}
    pressed={settings.current.autoNotes}
    disabled={game.paused}
    onclick={() => input.toggleAutoNotes()}
  />
  <ToolButton
    icon={Lightbulb}
    label={t('play.hint')}
    title={titled(t('play.hint.title'), 'hint')}
    disabled={game.paused}
    onclick={() => input.choices.ask(adviser, 'hint')}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(6, minmax(max-content, 1fr));
    gap: 0.2rem;
    container-type: inline-size;
  }

  /* Long names get smaller type, so that all six stay in one row. */
  div > :global(button) {
    font-size: min(0.82rem, (100cqw - 4.6rem) / (var(--letters) * 0.56));
  }
</style>
