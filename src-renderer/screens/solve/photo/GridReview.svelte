<!-- @component The photo beside what was read from it, and the means to correct that. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { answerIn } from '../../../../src-shared/puzzle/board-state.ts';
  import { packBoard, type BoardText } from '../../../../src-shared/puzzle/board-text.ts';
  import type { Cell } from '../../../../src-shared/puzzle/cells.ts';
  import { CLASSIC } from '../../../../src-shared/puzzle/layout.ts';
  import type { ReviewedGrid } from '../../../../src-shared/scan/scan.ts';
  import { cellText } from '../../../../src-shared/text/places.ts';
  import { capitalised, counted } from '../../../../src-shared/text/wording.ts';
  import Board from '../../../board/Board.svelte';
  import { plainCells } from '../../../board/cell-view.ts';
  import DigitPad from '../../../board/DigitPad.svelte';
  import { digitOf, holdsCommand, letterOf } from '../../../board/keys.ts';
  import type { Selection } from '../../../board/selection.ts';
  import { isScreenKey, keepFocus } from '../../../ui/focus.ts';
  import Segmented from '../../../ui/Segmented.svelte';
  import DoubtList from './DoubtList.svelte';
  import { nextDoubt, REASON_WORDS, type Entry } from './entries.ts';
  import PhotoGrid from './PhotoGrid.svelte';
  import Step from './Step.svelte';

  interface Props {
    grid: ReviewedGrid;
    entries: readonly Entry[];
    onaccept: (puzzle: BoardText) => void;
    oncancel: () => void;
    onmark: () => void;
    /** Given where the picture has other grids. */
    onchoose?: () => void;
  }

  let { grid, entries = $bindable(), onaccept, oncancel, onmark, onchoose }: Props = $props();

  const LAYERS = [
    { value: 'printed', label: 'Printed', title: 'A clue (P)' },
    { value: 'handwritten', label: 'Handwritten', title: 'Your answer (H)' },
  ];

  let board = $state<Board>();
  let selection: Selection = $derived([grid.doubts.at(0)?.cell ?? 0]);

  const selected = $derived(selection[0]);
  const entry = $derived(entries[selected]);
  const puzzle = $derived(packBoard(CLASSIC, entries));
  const clueCount = $derived(entries.filter(({ digit, given }) => digit && given).length);
  const answerCount = $derived(entries.filter(answerIn).length);
  const doubtful = $derived(CLASSIC.cells.filter((cell) => entries[cell].doubt));
  const cells = $derived(
    plainCells(CLASSIC, puzzle.givens, puzzle.digits).map((view, cell) => {
      const { doubt } = entries[cell];
      return { ...view, remark: doubt && `doubtful: ${REASON_WORDS[doubt]}` };
    }),
  );
  const message = $derived(
    `Read ${counted(clueCount, 'printed clue')} and ` +
      `${counted(answerCount, 'handwritten answer')}.`,
  );

  /** A puzzle that was copied out by hand has no print to tell its clues by. */
  const isCopiedOut = $derived(clueCount < 10 && answerCount > 0);

  $effect(() => untrack(() => board?.focus()));

  function pick(cell: Cell): void {
    selection = [cell];
    board?.focus();
  }

  function correct(change: Partial<Entry>): void {
    entries = entries.with(selected, { ...entry, ...change, doubt: undefined });
  }

  function makeAllClues(): void {
    entries = entries.map((each) => ({ ...each, given: true }));
    board?.focus();
  }

  function confirm(): void {
    correct({});
    pick(nextDoubt(entries, selected) ?? selected);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isScreenKey(event) || holdsCommand(event) || event.altKey) return;
    const digit =
      digitOf(event) ?? (['Backspace', 'Delete', '.'].includes(event.key) ? 0 : undefined);
    const letter = letterOf(event);
    const isOnControl = event.target instanceof Element && event.target.closest('button, a');
    if (digit !== undefined) correct({ digit });
    else if (letter === 'p' || letter === 'h') correct({ given: letter === 'p' });
    else if (event.key === 'Enter' && !isOnControl) confirm();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<Step title="Compare with your photo" {message}>
  {#snippet buttons()}
    {#if isCopiedOut}<button onclick={makeAllClues}>All are clues</button>{/if}
    {#if onchoose}<button onclick={onchoose}>Other grids</button>{/if}
    <button onclick={onmark}>Move corners</button>
    <button onclick={oncancel}>Cancel</button>
    <button class="primary" onclick={() => onaccept(puzzle)}>Use this puzzle</button>
  {/snippet}
  <div class="pair">
    <div class="photo">
      <PhotoGrid picture={grid.straightened} {selected} {doubtful} onpick={pick} />
    </div>
    <div class="reading">
      <Board
        layout={CLASSIC}
        bind:this={board}
        bind:selection
        {cells}
        select="one"
        marks={{ cells: doubtful.map((cell) => ({ cell, tone: 'focus' })) }}
      />
    </div>
    <DoubtList {grid} {entries} {selected} onpick={pick} />
    <div class="editor stack">
      <p class="small">
        <strong>{capitalised(cellText(CLASSIC, selected))}.</strong>
        <span class="soft">
          {entry.doubt ? REASON_WORDS[entry.doubt] : 'Type a digit to change it'}
        </span>
      </p>
      <DigitPad
        layout={CLASSIC}
        compact
        held={entry.digit}
        ondigit={(digit) => correct({ digit })}
      />
      <div class="controls">
        <Segmented
          label="This digit is"
          options={LAYERS}
          value={entry.given ? 'printed' : 'handwritten'}
          keepsFocus
          onchange={(layer) => correct({ given: layer === 'printed' })}
        />
        <button
          class="compact"
          title="Delete"
          onmousedown={keepFocus}
          onclick={() => correct({ digit: 0 })}
        >
          Empty
        </button>
        <button
          class="compact"
          title="This cell is right: go to the next doubtful one (Enter)"
          disabled={doubtful.length === 0}
          onmousedown={keepFocus}
          onclick={confirm}
        >
          {entry.doubt ? 'Confirm' : 'Next'}
        </button>
      </div>
    </div>
  </div>
</Step>

<style>
  .pair {
    --side: min(50cqw - var(--margin) / 2, 100cqh - 9.2rem);

    display: grid;
    /* The editor needs its width even where the pictures are smaller. */
    grid-template-columns: minmax(0, max(var(--side), 21rem)) max(var(--side), 21rem);
    align-items: start;
    justify-content: center;
    gap: 0.9rem var(--margin);
  }

  .photo,
  .reading {
    width: var(--side);
    max-width: 100%;
  }

  .photo {
    justify-self: end;
  }

  .editor {
    gap: 0.45rem;
  }

  strong {
    font-weight: 600;
  }

  .controls {
    display: grid;
    grid-template-columns: auto 1fr 1fr;
    gap: 0.4rem;
  }
</style>
