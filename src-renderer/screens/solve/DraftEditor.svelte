<!-- @component The board that a puzzle is entered into, and the panel beside it. -->
<script lang="ts">
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Play from '@lucide/svelte/icons/play';
  import ScanEye from '@lucide/svelte/icons/scan-eye';
  import { tick, untrack } from 'svelte';
  import type { NamedFile } from '../../../src-shared/ipc/named-file.ts';
  import { CLASSIC_RULES, type Rules } from '../../../src-shared/puzzle/rules.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import CageHelper from '../../assist/CageHelper.svelte';
  import { holdsCommand, letterOf } from '../../board/keys.ts';
  import { call } from '../../services/api.ts';
  import { onCommands } from '../../services/commands.ts';
  import { paperTitle } from '../../services/papers.ts';
  import { playPuzzle } from '../../services/start-game.ts';
  import BoardLayout from '../../ui/BoardLayout.svelte';
  import { isScreenKey, onFocusLost } from '../../ui/focus.ts';
  import { toast } from '../../ui/toasts.svelte.ts';
  import { undrawn } from './draft-rules.ts';
  import { firstLayer, isDrawingLayer, isEmpty } from './draft.ts';
  import DraftBoard from './DraftBoard.svelte';
  import { afterCageErase } from './drawing/cages.ts';
  import { editor } from './editor.svelte.ts';
  import EntryTools from './EntryTools.svelte';
  import KindDialog from './KindDialog.svelte';
  import KindRow from './KindRow.svelte';
  import { Panel } from './panel.svelte.ts';
  import PanelButton from './PanelButton.svelte';
  import PuzzleActions from './PuzzleActions.svelte';
  import Report from './Report.svelte';
  import { withLayer } from './typing.ts';
  import type { Verdicts } from './verdicts.svelte.ts';
  import Welcome from './Welcome.svelte';

  interface Props {
    verdicts: Verdicts;
    onfile: (file: NamedFile) => void;
    onreread: (step: 'choose' | 'mark') => void;
    onwalk: () => void;
  }

  const { verdicts, onfile, onreread, onwalk }: Props = $props();

  const panel = untrack(() => new Panel(editor, verdicts));
  let grid = $state<DraftBoard>();
  let choosesKind = $state(false);

  const { draft, standing } = $derived(editor);
  const key = $derived(draft.paper.key);
  const empty = $derived(isEmpty(draft));
  const title = $derived(empty ? t('solve.title') : paperTitle(draft.name, draft.paper.startedAt));
  const offersHelp = $derived(
    standing?.grade.status === 'unique' &&
      (standing.kind === 'proper' || standing.kind === 'one-layer') &&
      !panel.isFinished &&
      !panel.marking &&
      !(panel.showsPhoto && panel.inspecting),
  );

  const listsCombinations = $derived(
    offersHelp &&
      draft.rules.cages !== undefined &&
      draft.layer === 'answers' &&
      !panel.onPhoto &&
      !verdicts.adviser.open &&
      !verdicts.current,
  );

  $effect(() => {
    void key;
    untrack(() => {
      panel.reset();
      if (!choosesKind) grid?.focus();
    });
  });

  $effect(() => onFocusLost(() => grid?.focus()));

  async function startAfresh(rules: Rules): Promise<void> {
    verdicts.dismiss();
    if (empty && JSON.stringify(rules) === JSON.stringify(draft.rules)) {
      editor.draft = { ...withLayer(draft, firstLayer(rules, draft.board)), entered: false };
    } else editor.clear(rules);
    await tick();
    grid?.focus();
  }

  function clear(): void {
    if (!empty) toast(t('solve.cleared'));
    void startAfresh(undrawn(draft.rules));
  }

  async function endChoosingKind(): Promise<void> {
    choosesKind = false;
    await tick();
    grid?.focus();
  }

  function undo(): void {
    if (verdicts.shownSolution) verdicts.dismiss();
    else if (draft.openCage) grid?.accept(afterCageErase(draft));
    else editor.act({ type: 'undo' });
  }

  async function choose(kind: 'any' | 'photo'): Promise<void> {
    const file = await call('solve.chooseFile', kind);
    if (file) onfile(file);
  }

  async function play(): Promise<void> {
    if (await verdicts.requireProper()) {
      await playPuzzle({ ...editor.text, title: draft.name || undefined });
    }
  }

  /** On the photo, H says that a digit is handwritten. */
  function hintOnKey(event: KeyboardEvent): void {
    const isWanted = isScreenKey(event) && !holdsCommand(event) && letterOf(event) === 'h';
    if (isWanted && offersHelp && !panel.showsPhoto) void verdicts.adviser.ask('hint');
  }

  onCommands({ undo, redo: () => editor.act({ type: 'redo' }) });
</script>

<svelte:window onkeydown={hintOnKey} />

<BoardLayout>
  {#snippet board()}<DraftBoard bind:this={grid} {verdicts} {panel} />{/snippet}

  <div class="heading">
    <h1 {title}>{title}</h1>
    <PanelButton
      label={t('solve.new')}
      icon={FilePlus}
      look="compact"
      primary={panel.nextStep === 'new'}
      onclick={() => startAfresh(CLASSIC_RULES)}
    />
  </div>
  <Report {verdicts} {panel} {onwalk} ontyped={(typed) => grid?.accept(typed)} />
  {#if listsCombinations}
    <CageHelper
      layout={draft.layout}
      board={editor.board}
      selection={[panel.cursor]}
      onstrike={(strike) => editor.act(strike)}
    />
  {/if}
  {#if empty && !draft.openCage}<Welcome
      drawn={isDrawingLayer(draft.layer)}
      onchoose={choose}
    />{/if}

  {#snippet footer()}
    {#if !panel.marking}
      <KindRow dispensable={!empty} onclick={() => (choosesKind = true)} />
    {/if}
    {#if offersHelp}
      <div class="help">
        <PanelButton
          label={t('solve.hint')}
          icon={Lightbulb}
          look="compact"
          primary={panel.nextStep === 'hint'}
          onclick={() => verdicts.adviser.ask('hint')}
        />
        {#if !panel.onPhoto}
          <PanelButton
            label={t('solve.reveal')}
            icon={ScanEye}
            look="compact"
            onclick={() => verdicts.reveal(panel.cursor)}
          />
        {/if}
        <PanelButton label={t('solve.play')} icon={Play} look="compact" onclick={play} />
      </div>
    {/if}
    {#if !panel.onPhoto && !panel.marking}
      <EntryTools
        canUndo={draft.done.length > 0 ||
          draft.openCage !== undefined ||
          verdicts.shownSolution !== undefined}
        onundo={undo}
        ontyped={(typed) => grid?.accept(typed)}
      />
    {/if}
    <PuzzleActions
      {verdicts}
      {panel}
      onclear={clear}
      onchoose={choose}
      onkind={() => (choosesKind = true)}
      {onreread}
      {onwalk}
    />
  {/snippet}
</BoardLayout>

{#if choosesKind}<KindDialog onclose={endChoosingKind} />{/if}

<style>
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--gap);
  }

  h1 {
    overflow: hidden;
    font-size: clamp(1.35rem, 3.6vh, 1.7rem);
    line-height: 1.35;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .help {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    container-type: inline-size;
  }

  .help > :global(button) {
    flex: 1 1 auto;
    min-height: clamp(2rem, 5vh, 2.6rem);
  }

  /*
   * With large text, longer languages need the icons' room. The help row goes by its own width, and
   * the heading by the screen's, since a scroll bar changes its own.
   */
  @container (width < 20.6rem) {
    .help > :global(button) {
      padding-inline: 0.4rem;
    }

    .help :global(svg) {
      display: none;
    }
  }

  @container (width < 46rem) {
    .heading :global(svg) {
      display: none;
    }

    h1 {
      font-size: 1.1rem;
    }
  }
</style>
