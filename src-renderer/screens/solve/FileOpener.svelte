<!-- @component Brings a file or pasted text onto the board, asking only where there is a choice. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { NamedFile } from '../../../src-shared/ipc/named-file.ts';
  import type { PuzzlesInFile } from '../../../src-shared/ipc/solve.ts';
  import { unpackBoard, type BoardText } from '../../../src-shared/puzzle/board-text.ts';
  import { COLLECTION_NAMES } from '../../../src-shared/stored-names.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { call } from '../../services/api.ts';
  import { showError } from '../../services/errors.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { areDrawn } from './draft-rules.ts';
  import { asAttempt, statesNoRules, withBoard } from './draft.ts';
  import { editor } from './editor.svelte.ts';
  import FilePicker from './FilePicker.svelte';
  import type { Verdicts } from './verdicts.svelte.ts';

  interface Props {
    /** Pasted text has no name. */
    file: NamedFile;
    verdicts: Verdicts;
    onclose: () => void;
  }

  const { file, verdicts, onclose }: Props = $props();

  const SLOW_BYTES = 1_000_000;
  const name = $derived(file.name || t('solve.pastedText'));
  let several = $state.raw<PuzzlesInFile>();

  function open(puzzle: BoardText): void {
    const { draft } = editor;
    const attempt = draft.layer === 'answers' ? asAttempt(draft, puzzle) : undefined;
    const awaitsClues =
      areDrawn(draft.rules) && !draft.rules.cages && draft.board.every(({ digit }) => !digit);
    const rules = awaitsClues && statesNoRules(draft, puzzle) ? draft.rules : puzzle.rules;
    if (attempt) editor.draft = withBoard(draft, unpackBoard(attempt), { entered: true });
    else editor.open({ board: { ...puzzle, rules, name: puzzle.name || file.name } });
  }

  function receive(contents: PuzzlesInFile): void {
    if (contents.puzzleCount > 1) return void (several = contents);
    const [puzzle] = contents.puzzles;
    const { nearMiss, nearMissRules } = contents.problems.find((one) => one.nearMiss) ?? {};
    const messages = contents.problems.map((problem) => t(problem.message));
    if (puzzle) {
      open(puzzle);
      if (messages.length > 0) {
        verdicts.show({ kind: 'unread', title: t('solve.partlyRead'), messages });
      }
    } else if (nearMiss) {
      editor.open({ board: { rules: nearMissRules, givens: nearMiss, name: file.name } });
      messages.push(t('solve.nearMissDetail'));
      // An impossible sum has a card of its own, with the likeliest fixes.
      if (!nearMissRules) verdicts.show({ kind: 'unread', title: t('solve.nearMiss'), messages });
    } else verdicts.show({ kind: 'unread', title: t('solve.unread', { name }), messages });
    onclose();
  }

  onMount(() => {
    let wanted = true;
    call('solve.read', file.bytes).then(
      (contents) => wanted && receive(contents),
      (error) => {
        showError(error);
        onclose();
      },
    );
    return () => (wanted = false);
  });
</script>

{#if several}
  <FilePicker
    file={{ ...file, name: file.name || COLLECTION_NAMES.pastedPuzzles }}
    shownAs={name}
    contents={several}
    onpick={(puzzle) => {
      open(puzzle);
      onclose();
    }}
    {onclose}
  />
{:else if file.bytes.length > SLOW_BYTES}
  <Dialog title={name} {onclose}><EmptyState busy title={t('solve.reading')} /></Dialog>
{/if}
