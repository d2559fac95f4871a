import type { Action } from '../../../src-shared/editing/actions.ts';
import type { PaperWithPhoto, Photo } from '../../../src-shared/ipc/paper.ts';
import type { ProperGrade } from '../../../src-shared/ipc/solve.ts';
import {
  changesBetween,
  givensIn,
  type BoardState,
} from '../../../src-shared/puzzle/board-state.ts';
import { emptyBoardText, type BoardText } from '../../../src-shared/puzzle/board-text.ts';
import type { Cell } from '../../../src-shared/puzzle/cells.ts';
import { CLASSIC, type Layout } from '../../../src-shared/puzzle/layout.ts';
import { rulesKey, type Rules } from '../../../src-shared/puzzle/rules.ts';
import { call, on } from '../../services/api.ts';
import { showError } from '../../services/errors.ts';
import { draftLayoutOf } from './draft-rules.ts';
import {
  afterAction,
  certainBoard,
  changesDigitOrClue,
  draftOf,
  isEmpty,
  savedOf,
  textOf,
  withPuzzle,
  type Draft,
  type Opening,
} from './draft.ts';
import { Grader } from './grader.svelte.ts';
import { outcomeOf, PENDING, standingOf, unjudgedStandingOf, type Standing } from './standing.ts';

const needsSaving = (before: Draft, after: Draft): boolean =>
  before.board !== after.board || before.entered !== after.entered;

const puzzleKey = ({ rules, board }: Draft): string => `${rulesKey(rules)} ${givensIn(board)}`;

/** Holds the draft on the Solve screen, judges it as it changes, and has main keep it at once. */
export class Editor {
  /** Goes up whenever a digit or a rule changes, and never comes back down. */
  revision = $state(0);
  /** Goes up whenever a paper has been kept. */
  keptCount = $state(0);
  readonly grader = new Grader();
  #draft: Draft;
  #judged = $state.raw<{ standing: Standing; puzzle: string; layout: Layout }>();
  /** Drafts are judged and kept in turn, so that an older one never overwrites a newer. */
  #judging = Promise.resolve();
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
    const isOtherPuzzle = before.paper.key !== paper.key || before.rules !== next.rules;
    if (changes.some(changesDigitOrClue) || isOtherPuzzle) this.revision++;
  }

  get layout(): Layout {
    return this.draft.layout;
  }

  /** What hints and checks see: an answer that is in doubt is not on it. */
  get board(): BoardState {
    return certainBoard(this.draft);
  }

  get text(): BoardText {
    return textOf({ ...this.draft, rules: this.layout.rules, board: this.board });
  }

  /** It is a moment behind the draft, rather than absent, so that nothing flickers, unless the rules have changed or it is slow. */
  get standing(): Standing | undefined {
    const { standing, layout } = this.#judged ?? {};
    const isMisleading = this.grader.isSlow || (standing && layout !== this.layout);
    return unjudgedStandingOf(this.draft) ?? (isMisleading ? PENDING : standing);
  }

  /** The grade of the clues that are on the board now, if they are known to be proper. */
  get proper(): ProperGrade | undefined {
    const { standing, puzzle } = this.#judged ?? {};
    const isCurrent = puzzle === puzzleKey(this.draft);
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

  clear(rules: Rules): void {
    this.open({ board: { ...emptyBoardText(draftLayoutOf(rules)), rules }, entered: false });
  }

  /** Takes the typing to be over, and waits for the verdict. */
  async finishEntering(): Promise<void> {
    if (!isEmpty(this.draft)) this.draft = { ...this.draft, entered: true };
    if (this.standing?.kind === 'cancelled') this.#judgeInTurn(this.draft);
    await this.#judging;
  }

  /** Main then counts no best time for this puzzle. */
  markSolutionSeen(): void {
    const { rules, givens } = this.text;
    const isOpen = this.standing?.grade.status === 'multiple';
    const digits = this.proper?.solution ?? (isOpen ? givens : undefined);
    void call('play.solutionSeen', { rules, givens, digits });
  }

  #save(draft: Draft): void {
    void call('solve.keepDraft', savedOf(draft));
  }

  #judgeInTurn(draft: Draft): void {
    this.#judging = this.#judging.then(() => this.#judge(draft)).catch(showError);
  }

  async #judge(draft: Draft): Promise<void> {
    const now = this.#draft;
    if (now.paper.key === draft.paper.key && needsSaving(draft, now)) return;
    const puzzle = puzzleKey(draft);
    const isWanted = (): boolean => puzzleKey(this.#draft) === puzzle;
    const standing = await standingOf(draft, (asked) => this.grader.gradeOf(asked, isWanted));
    const isSamePaper = this.#draft.paper.key === draft.paper.key;
    if (standing.kind === 'cancelled' && isSamePaper && !isWanted()) return;
    const wasCancelled = this.#judged?.standing.kind === 'cancelled';
    if (isSamePaper) this.#judged = { standing, puzzle, layout: draft.layout };
    if (this.#kept.draft && !needsSaving(this.#kept.draft, draft) && !wasCancelled) return;

    const { grade } = standing;
    // Not waited for: main takes its calls in order.
    void call('solve.keepPaper', {
      ...draft.paper,
      board: textOf(draft),
      doubts: draft.doubts,
      printDoubts: draft.printDoubts,
      level: grade.status === 'unique' && standing.kind !== 'complete' ? grade.level : null,
      outcome: outcomeOf(draft, standing),
      photo: draft.photo === this.#kept.photo ? undefined : draft.photo,
    }).then(() => this.keptCount++);
    this.#kept = { draft, photo: draft.photo };
  }
}

async function savedEditor(): Promise<Editor> {
  const saved = await call('solve.draft');
  if (saved.solutionSeen) await call('play.solutionSeen', { givens: saved.board.givens });
  const paper = saved.paper && (await call('solve.paper', saved.paper.key));
  const draft = draftOf({ ...saved, photo: paper?.photo });
  const isKept =
    JSON.stringify([paper?.board, paper?.doubts, paper?.printDoubts ?? []]) ===
    JSON.stringify([saved.board, draft.doubts, draft.printDoubts]);
  return new Editor(draft, isKept || isEmpty(draft));
}

/** One for the life of the page, so that Undo still works after a visit to another screen. */
export const editor = await savedEditor();

on('solve.paperRemoved', (key) => {
  if (key === editor.draft.paper.key) editor.draft = draftOf({ board: emptyBoardText(CLASSIC) });
});
