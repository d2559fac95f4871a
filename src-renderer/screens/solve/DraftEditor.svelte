<!-- @component The board that a puzzle is typed into, and all that can be asked about it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { NamedFile } from '../../../src-shared/ipc/named-file.ts';
  import { emptyBoardText } from '../../../src-shared/puzzle/board-text.ts';
  import type { Candidate } from '../../../src-shared/puzzle/cells.ts';
  import { counted } from '../../../src-shared/text/wording.ts';
  import Advice from '../../assist/Advice.svelte';
  import Board from '../../board/Board.svelte';
  import DigitPad from '../../board/DigitPad.svelte';
  import { onCommands } from '../../services/commands.ts';
  import { settings } from '../../services/settings.svelte.ts';
  import { playPuzzle } from '../../services/start-game.ts';
  import BoardLayout from '../../ui/BoardLayout.svelte';
  import { isScreenKey, keepFocus } from '../../ui/focus.ts';
  import Segmented from '../../ui/Segmented.svelte';
  import { toast } from '../../ui/toasts.svelte.ts';
  import { draftCells } from './draft-cells.ts';
  import { editor } from './editor.svelte.ts';
  import PuzzleActions from './PuzzleActions.svelte';
  import {
    afterDigit,
    afterErase,
    afterKey,
    cursorOf,
    isPastTheEnd,
    type Typed,
  } from './typing.ts';
  import VerdictCard from './VerdictCard.svelte';
  import type { Verdicts } from './verdicts.svelte.ts';

  interface Props {
    verdicts: Verdicts;
    onfile: (file: NamedFile) => void;
    onwalk: () => void;
  }

  const { verdicts, onfile, onwalk }: Props = $props();

  const LAYERS = [
    { value: 'clues', label: 'Printed clues' },
    { value: 'answers', label: 'My answers' },
  ] as const;

  let grid = $state<Board>();

  const { adviser } = $derived(verdicts);
  const { marks, candidates } = $derived(adviser);
  const { layout, board: boardState, done, undone } = $derived(editor.draft);
  const cursor = $derived(cursorOf(editor.draft));
  const clueCount = $derived(boardState.filter(({ given }) => given).length);
  const cells = $derived(
    draftCells(layout, boardState, verdicts.shownSolution).map((view, cell) =>
      candidates ? { ...view, candidates: candidates[cell] } : view,
    ),
  );

  function accept(typed: Typed): void {
    editor.draft = typed.draft;
    if (typed.refusal) toast(typed.refusal);
    grid?.focus();
  }

  function type(event: KeyboardEvent): void {
    const typed = isScreenKey(event) && afterKey(editor.draft, editor.layer, event);
    if (!typed) return;
    event.preventDefault();
    accept(typed);
  }

  /** Answers are typed from the top, as the clues were. */
  function changeLayer(): void {
    if (isPastTheEnd(editor.draft)) editor.pick(0);
  }

  function clear(): void {
    verdicts.dismiss();
    if (cells.some((view) => view.digit || view.corner)) {
      editor.open(emptyBoardText(layout));
      toast('Cleared. Undo brings it back.');
    }
    editor.layer = 'clues';
    editor.pick(0);
    grid?.focus();
  }

  function undo(): void {
    if (verdicts.shownSolution) verdicts.dismiss();
    else editor.act({ type: 'undo' });
  }

  async function fix(clues: readonly Candidate[]): Promise<void> {
    editor.act({ type: 'set-clues', clues });
    await verdicts.judgeClues();
  }

  async function play(): Promise<void> {
    if (!(await verdicts.requireProper())) return;
    const { name, solutionSeen } = editor.draft;
    await playPuzzle({ ...editor.text, title: name || undefined, seen: solutionSeen });
  }

  onCommands({ undo, redo: () => editor.act({ type: 'redo' }) });

  onMount(() => grid?.focus());
</script>

<svelte:window onkeydown={type} />

<BoardLayout caption={editor.draft.name}>
  {#snippet board()}
    <Board
      {layout}
      bind:this={grid}
      {cells}
      {marks}
      select="one"
      bind:selection={() => [cursor], ([cell]) => editor.pick(cell ?? cursor)}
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
    <VerdictCard {verdicts} onfix={fix} {onwalk} />
    <Advice {adviser} />
  </div>
  {#if !verdicts.current && !adviser.open}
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
      {layout}
      compact
      ondigit={(digit) => accept(afterDigit(editor.draft, editor.layer, digit))}
    />
    <div class="row">
      <button
        disabled={done.length === 0 && !verdicts.shownSolution}
        onmousedown={keepFocus}
        onclick={undo}
      >
        Undo
      </button>
      <button
        disabled={undone.length === 0}
        onmousedown={keepFocus}
        onclick={() => editor.act({ type: 'redo' })}
      >
        Redo
      </button>
      <button
        onmousedown={keepFocus}
        onclick={() => accept(afterErase(editor.draft, editor.layer))}
      >
        Erase
      </button>
    </div>
    <PuzzleActions solution={verdicts.shownSolution} {onfile} {onwalk} />
  </div>

  {#snippet footer()}
    <div class="row">
      <button disabled={!clueCount} onmousedown={keepFocus} onclick={() => adviser.ask('hint')}>
        Hint
      </button>
      <button disabled={!clueCount} onmousedown={keepFocus} onclick={() => verdicts.reveal(cursor)}>
        Reveal cell
      </button>
      <button disabled={!clueCount} onclick={play}>Play this</button>
    </div>
    <div class="row">
      <button onmousedown={keepFocus} onclick={clear}>Clear</button>
      <button onmousedown={keepFocus} onclick={() => verdicts.check()}>Check</button>
      <button class="primary" onmousedown={keepFocus} onclick={() => verdicts.solve()}>
        Solve
      </button>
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
