import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import { LARGEST_INPUT_BYTES } from '../../../src-shared/ipc/named-file.ts';
import type { solveMethods } from '../../../src-shared/ipc/solve.ts';
import type { BoardText } from '../../../src-shared/puzzle/board-text.ts';
import { isClassic } from '../../../src-shared/puzzle/rules.ts';
import { t } from '../../../src-shared/text/index.ts';
import { PUZZLE_EXTENSIONS, type OpenRequest } from '../../files/dialogs.ts';
import { openFile } from '../../files/open-file.ts';
import type { ServicesWith } from '../../services/services.ts';
import { markSeen, solutionsCheckedBy } from '../../store/seen-solutions.ts';
import { findPaper, keepPaper, listPapers, removePaper } from './papers.ts';
import { EMPTY_DRAFT, storedDraft } from './stored-draft.ts';
import type * as tasks from './tasks.ts';

const PHOTO_EXTENSIONS = ['jpg', 'jpeg', 'png', 'webp', 'heic', 'heif', 'pdf'];

function openRequestFor(kind: 'any' | 'photo'): OpenRequest {
  const extensions =
    kind === 'any' ? [...PUZZLE_EXTENSIONS, ...PHOTO_EXTENSIONS] : PHOTO_EXTENSIONS;
  return {
    title: t(`solve.openTitle.${kind}`),
    filters: [{ name: t(`solve.fileKind.${kind}`), extensions }],
  };
}

/** Anything longer is read in the background, so that it cannot hold up a hint. */
const SHORT_TEXT_BYTES = 20_000;

/** Long enough to type the next cage or row in. */
const JUDGING_IDLE_MS = 60_000;

const mayBeSlow = ({ rules }: BoardText): boolean => rules !== undefined && !isClassic(rules);

export function solveHandlers(
  services: ServicesWith<typeof tasks>,
): HandlersOf<typeof solveMethods> {
  const { store, workers, files, launchFiles, lifecycle, page, emit } = services;
  const draft = storedDraft(store);
  const reading = workers.background();
  const judging = {
    grade: workers.background({ idleMs: JUDGING_IDLE_MS }),
    examine: workers.background(),
  };

  launchFiles.on('launched', () => emit('solve.launchFileWaiting', undefined));
  lifecycle.once('settled', () => void workers.warm.run('warmUp', undefined));

  /** This runs at every key, so it writes only when there is something new. */
  function noteCheckedGames({ rules, givens }: BoardText): void {
    const solutions = store.read((db) => solutionsCheckedBy(db, givens, rules));
    if (solutions.length > 0) store.write((db) => markSeen(db, solutions, rules));
  }

  return {
    'solve.draft': () => draft.get(),
    'solve.keepDraft': (typed) => draft.set(typed),
    'solve.keepPaper': (paper) => store.write((db) => keepPaper(db, paper)),
    'solve.paper': (key) => store.read((db) => findPaper(db, key)) ?? null,
    'solve.papers': ({ skip, count }) => store.read((db) => listPapers(db, skip, count)),
    'solve.removePaper'(key) {
      // Or else Solve would keep it again.
      if (draft.get().paper?.key === key) draft.set(EMPTY_DRAFT);
      store.write((db) => removePaper(db, key));
      emit('solve.paperRemoved', key);
    },
    'solve.paste': () => page.paste(),
    'solve.grade'(board) {
      noteCheckedGames(board);
      return (mayBeSlow(board) ? judging.grade : workers.warm).run('grade', board);
    },
    'solve.examine'(board) {
      noteCheckedGames(board);
      return (mayBeSlow(board) ? judging.examine : workers.warm).run('examine', board);
    },
    'solve.cancel': (task) => judging[task].stop(),
    'solve.read': (bytes) =>
      (bytes.length > SHORT_TEXT_BYTES ? reading : workers.warm).run('read', bytes),
    'solve.chooseFile': (kind) => files.open(openRequestFor(kind), LARGEST_INPUT_BYTES),
    'solve.takeLaunchFile': () => {
      const path = launchFiles.take();
      return path === undefined ? null : openFile(path, LARGEST_INPUT_BYTES);
    },
  };
}
