import type { Action } from '../../../src-shared/editing/actions.ts';
import type { PaperWithPhoto, Photo } from '../../../src-shared/ipc/paper.ts';
import type { Grade, ProperGrade } from '../../../src-shared/ipc/solve.ts';
import {
  changesBetween,
  givensIn,
  type BoardState,
} from '../../../src-shared/puzzle/board-state.ts';
import { emptyBoardText, type BoardText } from '../../../src-shared/puzzle/board-text.ts';
import type { Cell } from '../../../src-shared/puzzle/cells.ts';
import type { GridString } from '../../../src-shared/puzzle/grid.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';
import { call, on } from '../../services/api.ts';
import { showError } from '../../services/errors.ts';
import {
  afterAction,
  certainBoard,
  changesDigitOrClue,
  draftOf,
  isEmpty,
  textOf,
  withPuzzle,
  type Draft,
  type Opening,
} from './draft.ts';
import { outcomeOf, standingOf, type Standing } from './standing.ts';

const needsSaving = (before: Draft, after: Draft): boolean =>
  before.board !== after.board || before.entered !== after.entered;

/** Holds the draft on the Solve screen, judges it as it changes, and has main keep it at once. */
export class Editor {
  /** Goes up whenever a digit on the board changes, and never comes back down. */
  revision = $state(0);
  /** Goes up whenever a paper has been kept. */
  keptCount = $state(0);
  #draft: Draft;
  #judged = $state.raw<{ standing: Standing; givens: GridString }>();
  /** Drafts are judged and kept in turn, so that an older one never overwrites a newer. */
  #judging = Promise.resolve();
  /** The latest grades: of the clues, and of all the digits. */
  #grades: { asked: string; grade: Grade }[] = [];
  #kept: { draft?: Draft; photo?: Photo } = {};

  /** `isStored`: main has the draft as it is, so that merely opening Solve need write nothing. */
  constructor(draft: Draft, isStored: boolean) {
    this.#draft = $state.raw(draft);
    if (isStored) this.#kept = { draft, photo: draft.photo };
    else this.#save(draft);
    this.#judgeInTurn(draft);
  }

  get draft(): Draft {
    return this.#draft;
  }

  set draft(changed: Draft) {
    const before = this.#draft;
    // A paper is dated by its first digit, however long the board stood empty.
    const begins = isEmpty(before) && before.paper === changed.paper;
    const paper = begins ? { ...changed.paper, startedAt: Date.now() } : changed.paper;
    const next = (this.#draft = { ...changed, paper });
    if (needsSaving(before, next)) this.#save(next);
    if (needsSaving(before, next) || before.layer !== next.layer) this.#judgeInTurn(next);
    const changes = changesBetween(certainBoard(before), certainBoard(next));
    if (changes.some(changesDigitOrClue) || before.paper.key !== paper.key) this.revision++;
  }

  get layout(): Layout {
    return this.draft.layout;
  }

  /** What hints and checks see: an answer that is in doubt is not on it. */
  get board(): BoardState {
    return certainBoard(this.draft);
  }

  get text(): BoardText {
    return textOf({ ...this.draft, board: this.board });
  }

  /** It is a moment behind the draft, rather than absent, so that nothing flickers. */
  get standing(): Standing | undefined {
    return this.#judged?.standing;
  }

  /** The grade of the clues that are on the board now, if they are known to be proper. */
  get proper(): ProperGrade | undefined {
    const { standing, givens } = this.#judged ?? {};
    const isCurrent = givens === givensIn(this.draft.board);
    return isCurrent && standing?.grade.status === 'unique' ? standing.grade : undefined;
  }

  act(action: Action): void {
    this.draft = afterAction(this.draft, action);
  }

  pick(cell: Cell): void {
    this.draft = { ...this.draft, caret: { cell, typed: false } };
  }

  open(opening: Opening): void {
    this.draft = withPuzzle(this.draft, { entered: true, ...opening });
  }

  reopen({ key, startedAt, outcome, ...paper }: PaperWithPhoto): void {
    if (key === this.draft.paper.key) return;
    this.open({ ...paper, paper: { key, startedAt }, entered: outcome.kind !== 'unfinished' });
  }

  clear(): void {
    this.open({ board: emptyBoardText(this.layout), entered: false });
  }

  /** Takes the typing to be over, and waits for the verdict. */
  async finishEntering(): Promise<void> {
    if (!isEmpty(this.draft)) this.draft = { ...this.draft, entered: true };
    await this.#judging;
  }

  /** Main then counts no best time for this puzzle. */
  markSolutionSeen(): void {
    const { rules, givens } = this.text;
    void call('play.solutionSeen', { rules, givens });
  }

  #save(draft: Draft): void {
    const { paper, doubts, entered } = draft;
    void call('solve.keepDraft', { board: textOf(draft), paper, doubts, entered });
  }

  async #gradeOf(puzzle: BoardText): Promise<Grade> {
    const asked = JSON.stringify(puzzle);
    const known = this.#grades.find((earlier) => earlier.asked === asked);
    const latest = known ?? { asked, grade: await call('solve.grade', puzzle) };
    this.#grades = [latest, ...this.#grades.filter((earlier) => earlier !== known)].slice(0, 2);
    return latest.grade;
  }

  #judgeInTurn(draft: Draft): void {
    this.#judging = this.#judging.then(() => this.#judge(draft)).catch(showError);
  }

  async #judge(draft: Draft): Promise<void> {
    const now = this.#draft;
    if (now.paper.key === draft.paper.key && needsSaving(draft, now)) return;
    const standing = await standingOf(draft, (puzzle) => this.#gradeOf(puzzle));
    if (this.#draft.paper.key === draft.paper.key) {
      this.#judged = { standing, givens: givensIn(draft.board) };
    }
    if (this.#kept.draft && !needsSaving(this.#kept.draft, draft)) return;

    const { grade } = standing;
    // Not waited for: main takes its calls in order.
    void call('solve.keepPaper', {
      ...draft.paper,
      board: textOf(draft),
      doubts: draft.doubts,
      level: grade.status === 'unique' && standing.kind !== 'complete' ? grade.level : null,
      outcome: outcomeOf(draft, standing),
      photo: draft.photo === this.#kept.photo ? undefined : draft.photo,
    }).then(() => this.keptCount++);
    this.#kept = { draft, photo: draft.photo };
  }
}

async function savedEditor(): Promise<Editor> {
  const saved = await call('solve.draft');
  if (saved.solutionSeen) await call('play.solutionSeen', saved.board);
  const paper = saved.paper && (await call('solve.paper', saved.paper.key));
  const draft = draftOf({ ...saved, photo: paper?.photo });
  const isKept =
    JSON.stringify([paper?.board, paper?.doubts]) === JSON.stringify([saved.board, draft.doubts]);
  return new Editor(draft, isKept || isEmpty(draft));
}

/** One for the life of the page, so that Undo still works after a visit to another screen. */
export const editor = await savedEditor();

on('solve.paperRemoved', (key) => {
  if (key === editor.draft.paper.key)
    editor.draft = draftOf({ board: emptyBoardText(editor.layout) });
});
