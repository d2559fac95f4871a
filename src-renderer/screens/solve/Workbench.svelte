<!-- @component The board that a puzzle is typed into, and all that can be asked about it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { EMPTY_GRID_STRING } from '../../../src-shared/classic/grid.ts';
  import type { NamedFile } from '../../../src-shared/ipc/named-file.ts';
  import type { Candidate, Cell } from '../../../src-shared/puzzle/cells.ts';
  import { filledCount, gridOf } from '../../../src-shared/puzzle/grid.ts';
  import { CLASSIC } from '../../../src-shared/puzzle/layout.ts';
  import type { Marks } from '../../../src-shared/puzzle/marks.ts';
  import { counted } from '../../../src-shared/wording.ts';
  import Board from '../../board/Board.svelte';
  import DigitPad from '../../board/DigitPad.svelte';
  import { onCommands } from '../../services/commands.ts';
  import { settings } from '../../services/settings.svelte.ts';
  import { playPuzzle } from '../../services/start-game.ts';
  import BoardLayout from '../../ui/BoardLayout.svelte';
  import { isScreenKey, keepFocus } from '../../ui/focus.ts';
  import Segmented from '../../ui/Segmented.svelte';
  import { toast } from '../../ui/toasts.svelte.ts';
  import AdviceView from './AdviceView.svelte';
  import type { Adviser } from './adviser.svelte.ts';
  import { draftCells } from './draft-cells.ts';
  import { afterDigit, afterErase, draftOf, withClue, type Typed } from './editing.ts';
  import { editor } from './editor.svelte.ts';
  import PuzzleActions from './PuzzleActions.svelte';
  import { afterKey } from './typing.ts';

  interface Props {
    adviser: Adviser;
    onfile: (file: NamedFile) => void;
    onwalk: () => void;
  }

  const { adviser, onfile, onwalk }: Props = $props();

  const LAYERS = [
    { value: 'clues', label: 'Printed clues' },
    { value: 'answers', label: 'My answers' },
  ] as const;

  let grid = $state<Board>();
  let marks = $state.raw<Marks>();
  let candidates = $state.raw<readonly number[]>();

  const cursor = $derived(Math.min(editor.caret.cell, 80));
  const clueCount = $derived(filledCount(gridOf(editor.draft.givens)));
  const cells = $derived(
    draftCells(editor.draft, adviser.shownSolution).map((view, cell) =>
      candidates ? { ...view, candidates: candidates[cell] } : view,
    ),
  );

  function accept(typed: Typed): void {
    editor.change(typed);
    if (typed.refusal) toast(typed.refusal);
    grid?.focus();
  }

  function type(event: KeyboardEvent): void {
    const typed = isScreenKey(event) && afterKey(editor, event);
    if (!typed) return;
    event.preventDefault();
    accept(typed);
  }

  function pick(cell: Cell = cursor): void {
    editor.caret = { cell, typed: false };
  }

  /** Answers are typed from the top, as the clues were. */
  function changeLayer(): void {
    if (editor.caret.cell > 80) pick(0);
  }

  function clear(): void {
    adviser.dismiss();
    if (cells.some((view) => view.digit || view.corner)) {
      editor.replace(draftOf(EMPTY_GRID_STRING));
      toast('Cleared. Undo brings it back.');
    }
    editor.layer = 'clues';
    pick(0);
    grid?.focus();
  }

  function undo(): void {
    if (adviser.shownSolution) adviser.dismiss();
    else editor.undo();
  }

  async function fix(changes: readonly Candidate[]): Promise<void> {
    editor.change({ draft: changes.reduce(withClue, editor.draft) });
    await adviser.judgeClues();
  }

  async function play(): Promise<void> {
    if (!(await adviser.requireProper())) return;
    const { givens, answers, notes, name, spoiled } = editor.draft;
    await playPuzzle({ givens, digits: answers, notes, title: name || undefined, seen: spoiled });
  }

  onCommands({ undo, redo: () => editor.redo() });

  onMount(() => grid?.focus());
</script>

<svelte:window onkeydown={type} />

<BoardLayout caption={editor.draft.name}>
  {#snippet board()}
    <Board
      layout={CLASSIC}
      bind:this={grid}
      {cells}
      {marks}
      select="one"
      bind:selection={() => [cursor], ([cell]) => pick(cell)}
      highlightPeers={settings.current.highlightPeers && !marks}
      coordinates="numbers"
    />
  {/snippet}

  <div>
    <h1>Check a puzzle</h1>
    <p class="soft">Type it in, paste it, or drop a file or photo.</p>
  </div>
  <Segmented
    label="What you are entering"
    options={LAYERS}
    bind:value={editor.layer}
    onchange={changeLayer}
    keepsFocus
  />
  <div role="status" class="status">
    <AdviceView
      {adviser}
      onmarks={(drawn) => (marks = drawn)}
      oncandidates={(shown) => (candidates = shown)}
      onfix={fix}
      {onwalk}
    />
  </div>
  {#if !adviser.advice}
    <p class="card soft">
      {#if editor.layer === 'answers'}
        Add what you wrote, in blue. Check says whether it is right, and gives nothing away.
      {:else}
        Type row after row, straight through. <kbd>0</kbd>, <kbd>.</kbd> or <kbd>Space</kbd> skips a
        cell, and <kbd>Backspace</kbd> goes back.
      {/if}
      {#if clueCount > 0}<strong>{counted(clueCount, 'clue')} so far.</strong>{/if}
    </p>
  {/if}
  <div class="tools stack">
    <DigitPad
      layout={CLASSIC}
      compact
      ondigit={(digit) => accept(afterDigit(editor.draft, editor.layer, editor.caret, digit))}
    />
    <div class="row">
      <button
        disabled={!editor.canUndo && !adviser.shownSolution}
        onmousedown={keepFocus}
        onclick={undo}
      >
        Undo
      </button>
      <button disabled={!editor.canRedo} onmousedown={keepFocus} onclick={() => editor.redo()}>
        Redo
      </button>
      <button
        onmousedown={keepFocus}
        onclick={() => accept(afterErase(editor.draft, editor.layer, editor.caret))}
      >
        Erase
      </button>
    </div>
    <PuzzleActions solution={adviser.shownSolution} {onfile} {onwalk} />
  </div>

  {#snippet footer()}
    <div class="row">
      <button disabled={!clueCount} onmousedown={keepFocus} onclick={() => adviser.hint()}>
        Hint
      </button>
      <button disabled={!clueCount} onmousedown={keepFocus} onclick={() => adviser.reveal(cursor)}>
        Reveal cell
      </button>
      <button disabled={!clueCount} onclick={play}>Play this</button>
    </div>
    <div class="row">
      <button onmousedown={keepFocus} onclick={clear}>Clear</button>
      <button onmousedown={keepFocus} onclick={() => adviser.check()}>Check</button>
      <button class="primary" onmousedown={keepFocus} onclick={() => adviser.solve()}>Solve</button>
    </div>
  {/snippet}
</BoardLayout>

<style>
  /* Always present, so that a screen reader hears what arrives in it; it takes no room until then. */
  .status:not(:has(:global(*))) {
    position: absolute;
  }

  /* At the foot, so that the keys stay under the pointer as advice comes and goes. */
  .tools {
    margin-top: auto;
    padding-bottom: 0.8rem;
  }

  strong {
    color: var(--ink);
    font-weight: 500;
  }
</style>
