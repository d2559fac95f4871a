import type { PuzzleFile } from '../../../../src-shared/ipc/lab.ts';
import { LAB_LIMITS } from '../../../../src-shared/lab/limits.ts';
import type { GridString } from '../../../../src-shared/puzzle/grid.ts';
import { t } from '../../../../src-shared/text/index.ts';
import { reasonOf } from '../../../../src-shared/text/message-error.ts';
import { message, verbatim, type Message } from '../../../../src-shared/text/message.ts';
import { call } from '../../../services/api.ts';
import { contentsOf, filesIn, isNoPhoto } from '../../../services/transfer.ts';

export interface NamedPuzzle {
  readonly name: Message;
  readonly puzzle: GridString;
}

/** The puzzles of one file, or of several that were dropped together. */
export interface PuzzleSet {
  readonly name: Message;
  /** At least one. */
  readonly puzzles: readonly NamedPuzzle[];
  /** What was left out, if anything was. */
  readonly remarks: readonly Message[];
}

export const puzzleFilesIn = (transfer: DataTransfer | null): File[] =>
  filesIn(transfer, t('lab.pasted')).filter(isNoPhoto);

const puzzlesOf = ({ name, puzzles }: PuzzleFile): NamedPuzzle[] =>
  puzzles.map((puzzle, index) => ({
    name:
      puzzles.length > 1
        ? message('lab.puzzleOfFile', { name, number: index + 1, count: puzzles.length })
        : verbatim(name),
    puzzle,
  }));

function setOf(files: readonly PuzzleFile[], refusals: readonly Message[] = []): PuzzleSet {
  const name =
    files.length > 1 ? message('lab.files', { count: files.length }) : verbatim(files[0].name);
  const all = files.flatMap(puzzlesOf);
  const count = LAB_LIMITS.puzzlesFromFile;
  const cut = all.length > count ? [message('lab.tookFirst', { count, name })] : [];
  const remarks = [...refusals, ...files.flatMap((file) => file.remarks), ...cut];
  return { name, puzzles: all.slice(0, count), remarks };
}

/**
 * With no files it asks for one, and gives null if the user chooses none. Of several, one that
 * cannot be read is named and the others are taken.
 */
export async function puzzlesFrom(offered: readonly File[] = []): Promise<PuzzleSet | null> {
  if (offered.length === 0) {
    const file = await call('lab.openFile');
    return file && setOf([file]);
  }
  const files: PuzzleFile[] = [];
  const errors: unknown[] = [];
  for (const file of offered) {
    try {
      files.push(await call('lab.read', await contentsOf(file)));
    } catch (error) {
      errors.push(error);
    }
  }
  if (files.length === 0) throw errors[0];
  return setOf(files, errors.map(reasonOf));
}
