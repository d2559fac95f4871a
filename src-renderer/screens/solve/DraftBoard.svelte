<!-- @component The draft's board, with the photo over it where there is one, and all that its keys do. -->
<script lang="ts">
  import type { Cell } from '../../../src-shared/puzzle/cells.ts';
  import type { Marks } from '../../../src-shared/puzzle/marks.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import Board from '../../board/Board.svelte';
  import { holdsCommand } from '../../board/keys.ts';
  import { settings } from '../../services/settings.svelte.ts';
  import { isScreenKey } from '../../ui/focus.ts';
  import { toast } from '../../ui/toasts.svelte.ts';
  import { draftCells } from './draft-cells.ts';
  import { hasFaultyRegions } from './draft-rules.ts';
  import { isDrawingLayer, type Draft } from './draft.ts';
  import { afterDrag, afterDrawingKey, toolFor } from './drawing/input.ts';
  import { afterRegionsDrawn } from './drawing/regions.ts';
  import { selectedCageOf, shownLayoutOf } from './drawing/view.ts';
  import { editor } from './editor.svelte.ts';
  import type { Panel } from './panel.svelte.ts';
  import { correctionFor } from './photo/corrections.ts';
  import PhotoCover from './photo/PhotoCover.svelte';
  import RegionTints from './RegionTints.svelte';
  import { afterKey, isForControl, type Typed } from './typing.ts';
  import type { Verdicts } from './verdicts.svelte.ts';

  const { verdicts, panel }: { verdicts: Verdicts; panel: Panel } = $props();

  let grid = $state<Board>();
  /** The draft as it was when the pointer went down, for as long as it stays down. */
  let pressed: Draft | undefined;

  const { adviser } = $derived(verdicts);
  const { draft } = $derived(editor);
  const { photo, doubts } = $derived(draft);
  const layout = $derived(shownLayoutOf(draft));
  const shown = $derived(verdicts.shownSolution);
  const tool = $derived(
    panel.onPhoto || panel.marking || shown || adviser.open ? undefined : toolFor(draft),
  );
  const selection = $derived(
    tool && draft.layer === 'cages' ? selectedCageOf(draft) : [panel.cursor],
  );
  const circled = $derived(verdicts.circled && !shown && !panel.marking ? panel.mistakes : []);
  const plain = $derived(draftCells(draft, { shown, isProper: !!editor.proper, circled }));
  const cells = $derived(adviser.shownOn(plain));
  const doubtMarks: Marks | undefined = $derived(
    doubts.length > 0 && !panel.showsPhoto && !shown
      ? { cells: doubts.map(({ cell }) => ({ cell, tone: 'focus' })) }
      : undefined,
  );
  const marks = $derived(adviser.open ? adviser.marks : (verdicts.marks ?? doubtMarks));

  export function focus(): void {
    grid?.focus();
  }

  export function accept({ draft, refusal }: Typed): void {
    editor.draft = draft;
    // A toast would cover the bottom row, which is yet to be drawn.
    if (tool && (refusal || !draft.openCage)) panel.refusal = refusal;
    else if (refusal) toast(t(refusal));
    focus();
  }

  function pick(cell: Cell): void {
    editor.pick(cell);
    panel.inspecting = panel.showsPhoto;
    if (panel.inspecting && verdicts.current) verdicts.dismiss();
  }

  /** While drawing, what the pointer selects is up to `point`. */
  function select(cell: Cell): void {
    if (!tool) pick(cell);
    else if (!pressed) accept(tool.move(draft, cell));
  }

  function point(cell: Cell, how: 'press' | 'drag', event: PointerEvent): void {
    if (panel.marking) return panel.togglePrinted(cell);
    if (!tool || !pressed) return;
    if (how === 'drag') accept(afterDrag(tool, pressed, draft, cell));
    else accept((event.shiftKey || holdsCommand(event) ? tool.shiftClick : tool.move)(draft, cell));
  }

  function release(): void {
    const wasUnfinished = pressed?.layer === 'regions' && hasFaultyRegions(pressed.rules);
    if (wasUnfinished && draft.layer === 'regions') editor.draft = afterRegionsDrawn(draft);
    pressed = undefined;
  }

  /** Ahead of the board, which would only move its cursor with the arrows. */
  function draw(event: KeyboardEvent): void {
    const isRadioArrow = event.target instanceof HTMLInputElement && event.key.startsWith('Arrow');
    const isInMenu = document.querySelector(':popover-open [popovertarget]') !== null;
    if (!tool || !isScreenKey(event) || isRadioArrow || isInMenu) return;
    const typed = afterDrawingKey(tool, draft, event);
    if (!typed) return;
    event.preventDefault();
    event.stopPropagation();
    accept(typed);
  }

  /** Each of these says whether it had a use for the key. */
  function mark(event: KeyboardEvent): boolean {
    if (isForControl(event)) return false;
    if (event.key === ' ') panel.togglePrinted(panel.cursor);
    else if (event.key === 'Enter') panel.finishMarking();
    else if (event.key === 'Escape') panel.endMarking();
    else return false;
    return true;
  }

  function correct(event: KeyboardEvent): boolean {
    if (event.key === 'Escape') panel.inspecting = false;
    if (panel.askedPrint) return false;
    const change = correctionFor(draft, panel.cursor, event);
    if (!change) return false;
    // With no cell selected, a key would change one that the user cannot see.
    if (panel.askedCell === undefined) pick(panel.cursor);
    else panel.correct(panel.askedCell, change);
    return true;
  }

  function type(event: KeyboardEvent): boolean {
    const typed = isDrawingLayer(draft.layer) ? undefined : afterKey(draft, event);
    if (typed) accept(typed);
    return typed !== undefined;
  }

  function onkeydown(event: KeyboardEvent): void {
    const closesCard = event.key === 'Escape' && !document.querySelector(':popover-open');
    if (closesCard && isScreenKey(event)) verdicts.dismiss();
    const use = panel.marking ? mark : panel.showsPhoto ? correct : type;
    if (isScreenKey(event) && use(event)) event.preventDefault();
  }
</script>

<svelte:window
  {onkeydown}
  onkeydowncapture={draw}
  onpointerdowncapture={() => (pressed = draft)}
  onpointerup={release}
  onpointercancel={release}
/>

<Board
  {layout}
  bind:this={grid}
  {cells}
  {marks}
  select={tool ? 'many' : 'one'}
  bind:selection={() => selection, (cells) => select(cells.at(-1) ?? panel.cursor)}
  highlightPeers={settings.current.highlightPeers && !marks && !panel.marking && !tool}
  coordinates="numbers"
  onpick={point}
>
  {#snippet cover()}
    {#if photo && panel.showsPhoto}
      <PhotoCover {draft} {photo} {circled} selected={panel.askedCell} />
    {:else if tool && draft.layer === 'regions'}
      <RegionTints {layout} />
    {/if}
  {/snippet}
</Board>
