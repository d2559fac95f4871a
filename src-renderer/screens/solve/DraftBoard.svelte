<!-- @component The draft's board, with the photo over it where there is one, and all that its keys do. -->
<script lang="ts">
  import type { Cell } from '../../../src-shared/puzzle/cells.ts';
  import type { Marks } from '../../../src-shared/puzzle/marks.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import Board from '../../board/Board.svelte';
  import { settings } from '../../services/settings.svelte.ts';
  import { isScreenKey } from '../../ui/focus.ts';
  import { toast } from '../../ui/toasts.svelte.ts';
  import { draftCells } from './draft-cells.ts';
  import { editor } from './editor.svelte.ts';
  import type { Panel } from './panel.svelte.ts';
  import { correctionFor } from './photo/corrections.ts';
  import PhotoCover from './photo/PhotoCover.svelte';
  import { afterKey, isForControl, type Typed } from './typing.ts';
  import type { Verdicts } from './verdicts.svelte.ts';

  const { verdicts, panel }: { verdicts: Verdicts; panel: Panel } = $props();

  let grid = $state<Board>();

  const { adviser } = $derived(verdicts);
  const { draft } = $derived(editor);
  const { layout, photo, doubts } = $derived(draft);
  const shown = $derived(verdicts.shownSolution);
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
    if (refusal) toast(t(refusal));
    focus();
  }

  function pick(cell: Cell): void {
    editor.pick(cell);
    panel.inspecting = panel.showsPhoto;
    if (panel.inspecting && verdicts.current) verdicts.dismiss();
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
    const change = correctionFor(draft.board, panel.cursor, event);
    if (!change) return false;
    // With no cell selected, a key would change one that the user cannot see.
    if (panel.askedCell === undefined) pick(panel.cursor);
    else panel.correct(panel.askedCell, change);
    return true;
  }

  function type(event: KeyboardEvent): boolean {
    const typed = afterKey(draft, event);
    if (typed) accept(typed);
    return typed !== undefined;
  }

  function onkeydown(event: KeyboardEvent): void {
    const use = panel.marking ? mark : panel.showsPhoto ? correct : type;
    if (isScreenKey(event) && use(event)) event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<Board
  {layout}
  bind:this={grid}
  {cells}
  {marks}
  select="one"
  bind:selection={() => [panel.cursor], ([cell]) => pick(cell ?? panel.cursor)}
  highlightPeers={settings.current.highlightPeers && !marks && !panel.marking}
  coordinates="numbers"
  onpick={(cell) => panel.marking && panel.togglePrinted(cell)}
>
  {#snippet cover()}
    {#if photo && panel.showsPhoto}
      <PhotoCover {draft} {photo} {circled} selected={panel.askedCell} />
    {/if}
  {/snippet}
</Board>
