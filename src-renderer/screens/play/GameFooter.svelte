<!-- @component The panel's foot: what is needed less often, with what is rare or final under More. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Download from '@lucide/svelte/icons/download';
  import Eye from '@lucide/svelte/icons/eye';
  import Flag from '@lucide/svelte/icons/flag';
  import Palette from '@lucide/svelte/icons/palette';
  import Printer from '@lucide/svelte/icons/printer';
  import Rewind from '@lucide/svelte/icons/rewind';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { t } from '../../../src-shared/text/index.ts';
  import type { Adviser } from '../../assist/adviser.svelte.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import { keepFocus } from '../../ui/focus.ts';
  import MoreMenu from '../../ui/MoreMenu.svelte';
  import PanelFooter from '../../ui/PanelFooter.svelte';
  import type { GameClient } from './game-client.svelte.ts';
  import type { PlayerInput } from './player-input.ts';
  import { titled } from './shortcuts.ts';

  interface Props {
    game: GameClient;
    input: PlayerInput;
    adviser: Adviser;
    onshare: (way: 'export' | 'print') => void;
    onleave: () => void;
  }

  const { game, input, adviser, onshare, onleave }: Props = $props();

  let givingUp = $state(false);

  const sharing = $derived([
    { label: t('play.export'), icon: Download, run: (): void => onshare('export') },
    { label: t('play.print'), icon: Printer, run: (): void => onshare('print') },
  ]);
  const more = $derived([
    ...[
      { label: t('play.reveal'), icon: Eye, run: () => input.reveal() },
      { label: t('play.rewindToMistake'), icon: Rewind, run: () => game.act({ type: 'rewind' }) },
      ...sharing,
      { label: t('play.restart'), icon: RotateCcw, run: () => game.act({ type: 'restart' }) },
    ].map((item) => ({ ...item, disabled: game.paused })),
    { label: t('play.giveUp'), icon: Flag, danger: true, run: (): void => void (givingUp = true) },
  ]);
  const { choices } = $derived(input);
  const toolsShow = $derived(
    choices.toolsOpen && (!adviser.open || choices.toolsOverAdvice) && !game.paused,
  );

  function toggleTools(): void {
    choices.showTools(!toolsShow, adviser.open !== undefined);
    game.tell(undefined);
  }
</script>

<PanelFooter>
  <button class="quiet" onclick={onleave}>{t('play.newGame')}</button>
  {#if game.isOver}
    {#each sharing as { label, icon: Icon, run } (label)}
      <button class="quiet" onclick={run}><Icon />{label}</button>
    {/each}
  {:else}
    <button
      class="quiet"
      title={titled(t('play.check.title'), 'check')}
      disabled={game.paused}
      onmousedown={keepFocus}
      onclick={() => choices.ask(adviser, 'check')}
    >
      <CircleCheck />{t('play.check')}
    </button>
    <button
      class="quiet"
      aria-expanded={toolsShow}
      disabled={game.paused}
      onmousedown={keepFocus}
      onclick={toggleTools}
    >
      <Palette />{t('play.tools')}
    </button>
    <MoreMenu quiet items={more} />
  {/if}
</PanelFooter>

{#if givingUp}
  <Confirm
    title={t('play.giveUp.question')}
    message={t('play.giveUp.detail')}
    action={t('play.giveUp.confirm')}
    onconfirm={() => game.giveUp()}
    onclose={() => (givingUp = false)}
  />
{/if}
