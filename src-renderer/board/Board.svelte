<!-- @component The one board: an ARIA grid with one tab stop, and marks drawn over it. It fills its parent's width. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { cageTintsOf } from '../../src-shared/puzzle/cage-geometry.ts';
  import { cagesHolding } from '../../src-shared/puzzle/cages.ts';
  import type { Candidate, Cell, Digit } from '../../src-shared/puzzle/cells.ts';
  import { noteAreaOf, noteScale } from '../../src-shared/puzzle/geometry.ts';
  import type { Layout } from '../../src-shared/puzzle/layout.ts';
  import type { Marks } from '../../src-shared/puzzle/marks.ts';
  import { t } from '../../src-shared/text/index.ts';
  import { isScreenKey } from '../ui/focus.ts';
  import BoardCell from './BoardCell.svelte';
  import Cages from './Cages.svelte';
  import { keepingUnchanged, type CellLook } from './cell-look.ts';
  import { shows, type CellView } from './cell-view.ts';
  import Coordinates from './Coordinates.svelte';
  import GridLines from './GridLines.svelte';
  import HouseNumbers from './HouseNumbers.svelte';
  import { digitOf, holdsCommand } from './keys.ts';
  import MarksOverlay from './MarksOverlay.svelte';
  import { NoteClicks, noteUnder } from './note-clicks.svelte.ts';
  import { cellUnder, DRAG_REACH } from './pointer.ts';
  import { cellAfterKey, withCursorAt, type Selection } from './selection.ts';
  import SelectionOutline from './SelectionOutline.svelte';

  interface Props {
    layout: Layout;
    cells: readonly CellView[];
    /** A screen's main board keeps the name `Board`. */
    label?: string;
    /** How many cells can be selected. With `none` the arrows still move a screen reader's cursor. */
    select?: 'none' | 'one' | 'many';
    selection?: Selection;
    marks?: Marks;
    highlightPeers?: boolean;
    /** The cages of the selected cells are picked out. */
    highlightCages?: boolean;
    /** Cells and notes with this digit are picked out. */
    highlightDigit?: Digit;
    /** `numbers` numbers the columns as well, to go with reasoning that names cells. */
    coordinates?: boolean | 'numbers';
    /** The coordinates hang in the page's margin, so that the board stays put as they come and go. */
    overhang?: boolean;
    /** Drawn over the cells and under the marks, such as a photo of the same grid. */
    cover?: Snippet;
    /** The pointer went down on a cell, or was dragged into it. */
    onpick?: (cell: Cell, how: 'press' | 'drag', event: PointerEvent) => void;
    ondoubleclick?: (cell: Cell) => void;
    /** A note was clicked in the selected cell, or right-clicked in any. */
    onnote?: (note: Candidate) => void;
    /** A plain click reaches the notes of any cell. */
    anyNote?: boolean;
  }

  let {
    layout,
    cells,
    label = t('board.name'),
    select = 'none',
    selection = $bindable([]),
    marks,
    highlightPeers = false,
    highlightCages = false,
    highlightDigit = 0,
    coordinates = false,
    overhang = false,
    cover,
    onpick,
    ondoubleclick,
    onnote,
    anyNote = false,
  }: Props = $props();

  const noteClicks = new NoteClicks();
  let grid: HTMLElement;
  let restingCursor = $state(0);
  let dragging = false;
  let drawn: readonly CellLook[] = [];

  // A smaller puzzle may have taken the place of the one that the cursor was in.
  const cursor = $derived(Math.min(selection.at(-1) ?? restingCursor, layout.cells.length - 1));
  const peersOf = $derived(highlightPeers && selection.length === 1 ? cursor : undefined);
  const clickedCell = $derived(noteClicks.cellIn(selection));
  const selectedCages = $derived(highlightCages ? cagesHolding(layout.rules, selection) : []);
  /** Marks and highlights would turn muddy over tints, or be lost among them. */
  const isMarked = $derived(
    Boolean(marks?.cells?.length || marks?.houses?.length || marks?.groups?.length) ||
      cells.some(({ highlighted, bivalue }) => highlighted || bivalue),
  );
  /** An empty list counts, so that the board holds still as the first mark comes. */
  const marksNotes = $derived(marks?.candidates !== undefined);
  const tints = $derived(isMarked ? undefined : cageTintsOf(layout));
  const tones = $derived(new Map(marks?.cells?.map(({ cell, tone }) => [cell, tone])));

  function lookOf(cell: Cell): CellLook {
    const selected = select === 'none' ? undefined : selection.includes(cell);
    const clickableNotes = Boolean(onnote) && (anyNote || cell === clickedCell);
    return {
      layout,
      cell,
      selected,
      isCursor: cell === cursor,
      isPeer: peersOf !== undefined && layout.sees(cell, peersOf),
      // Shaded, the selection would pass for a part of the marked pattern.
      isShaded: Boolean(selected) && !marksNotes,
      inSelectedCage: !marksNotes && selectedCages.some((cage) => cage.cells.includes(cell)),
      tone: tones.get(cell),
      tint: tints?.get(cell),
      highlightDigit: shows(cells[cell], highlightDigit) ? highlightDigit : 0,
      clickableNotes,
      showsStruck: clickableNotes && !anyNote,
      mayPackNotes: layout.size > 9 && !clickableNotes && !marksNotes,
      ...cells[cell],
    };
  }

  // A cell depends on its own look alone, or every change would walk through all cells and notes.
  const rows = $derived.by(() => {
    const { size } = layout;
    drawn = keepingUnchanged(drawn, layout.cells.map(lookOf));
    return layout.digits.map((_, row) => drawn.slice(row * size, (row + 1) * size));
  });

  export function focus(): void {
    grid.querySelectorAll<HTMLElement>('[role="gridcell"]')[cursor].focus({ preventScroll: true });
  }

  $effect(() => {
    restingCursor = cursor;
    if (grid.contains(document.activeElement)) focus();
  });

  function moveTo(cell: Cell, extend: boolean): void {
    restingCursor = cell;
    if (select === 'none') return;
    selection = extend && select === 'many' ? withCursorAt(selection, cell) : [cell];
  }

  const locate = (event: MouseEvent, reach?: number): Cell | undefined =>
    cellUnder(layout, grid.getBoundingClientRect(), event, reach);

  function press(event: PointerEvent): void {
    const cell = locate(event);
    if (cell === undefined || event.button !== 0) return;
    noteClicks.press(cell, selection);
    const adding = holdsCommand(event) || event.shiftKey;
    const removing = adding && select === 'many' && selection.includes(cell);
    if (removing) selection = selection.filter((other) => other !== cell);
    else moveTo(cell, adding);
    dragging = select === 'many' && !removing;
    focus();
    onpick?.(cell, 'press', event);
  }

  function clickNote(event: MouseEvent): void {
    const note = noteUnder(event, locate(event));
    const isMeant = event.type === 'contextmenu' || anyNote || noteClicks.isMeant(event, selection);
    if (note && isMeant) onnote?.(note);
  }

  function doubleClick(event: MouseEvent): void {
    const cell = locate(event);
    if (cell !== undefined) ondoubleclick?.(cell);
  }

  function drag(event: PointerEvent): void {
    dragging &&= event.buttons === 1;
    const cell = dragging ? locate(event, DRAG_REACH) : undefined;
    if (cell === undefined || cell === cursor) return;
    moveTo(cell, true);
    onpick?.(cell, 'drag', event);
  }

  /** Arrows reach a board that can be edited from anywhere that has no use for them itself. */
  function move(event: KeyboardEvent): void {
    noteClicks.forget();
    const target = event.target as Element;
    const fromOutside =
      select !== 'none' &&
      event.key.startsWith('Arrow') &&
      isScreenKey(event) &&
      !grid.closest('[inert]') &&
      !target.closest('input, [role="grid"]');
    if (!(fromOutside || grid.contains(target)) || digitOf(event) !== undefined) return;
    const next = cellAfterKey(layout, cursor, event.key);
    if (next === undefined || event.altKey) return;
    event.preventDefault();
    const resuming = select !== 'none' && selection.length === 0;
    moveTo(resuming ? cursor : next, event.shiftKey || holdsCommand(event));
    focus();
  }

  /** Tabbing in, or a screen reader's own cursor, selects the cell that it lands on. */
  function followFocus(cell: Cell): void {
    const looksSelected =
      select === 'one' && selection.length === 0 && grid.querySelector(':focus-visible') !== null;
    if (cell !== cursor || looksSelected) moveTo(cell, false);
  }
</script>

<svelte:window onkeydown={move} />

<div class="room">
  <div
    style:--note-scale={noteScale(layout)}
    style:--note-drop={noteAreaOf(layout).drop}
    class={['frame', { coordinates: coordinates && !overhang, many: selection.length > 1 }]}
    style:--size={layout.size}
  >
    {#if coordinates}<Coordinates {layout} numbered={coordinates === 'numbers'} />{/if}
    <!-- The cells take the focus, in turn. -->
    <!-- svelte-ignore a11y_interactive_supports_focus, a11y_click_events_have_key_events -->
    <div
      bind:this={grid}
      role="grid"
      aria-label={label}
      aria-multiselectable={select === 'many'}
      aria-readonly={select === 'none'}
      onpointerdown={press}
      onpointermove={drag}
      onclick={clickNote}
      oncontextmenu={clickNote}
      ondblclick={doubleClick}
      onmousedown={(event) => event.preventDefault()}
    >
      {#each rows as looks, row (row)}
        <div role="row">
          {#each looks as look, column (column)}<BoardCell {look} onfocus={followFocus} />{/each}
        </div>
      {/each}
    </div>
    <GridLines {layout} />
    {#if layout.rules.cages}<Cages {layout} {cells} selected={selectedCages} />{/if}
    {@render cover?.()}
    {#if select !== 'none'}<SelectionOutline {layout} {selection} />{/if}
    {#if marks}<MarksOverlay {layout} {marks} {cells} />{/if}
    {#if marks?.houses || marks?.candidates}<HouseNumbers {layout} {marks} />{/if}
  </div>
</div>

<style>
  /* With a type, it is worked out once, rather than by every cell and note that uses it. */
  @property --cell {
    syntax: '<length>';
    inherits: true;
    initial-value: 0;
  }

  .room {
    width: 100%;
    aspect-ratio: 1;
    container-type: size;
  }

  /* Whole pixels for every cell, so that all the lines are equally sharp. */
  .frame {
    --gutter: 0px;
    --cell: round(down, (100cqw - var(--gutter) - 2px) / var(--size), 1px);

    position: relative;
    top: calc(var(--gutter) + 1px);
    left: calc(var(--gutter) + 1px);
    width: calc(var(--size) * var(--cell));
    height: calc(var(--size) * var(--cell));
  }

  /* It does not grow with the text, or larger text would make a smaller board. */
  .coordinates {
    --gutter: round(1.4rem / var(--text-scale), 1px);
  }

  [role='grid'] {
    color: var(--pen);
    font-size: calc(var(--cell) * (0.25 + 0.29 * var(--text-scale)));
    line-height: 1;
    touch-action: none;
  }

  [role='row'] {
    display: flex;
    height: var(--cell);
  }
</style>
