import type { PuzzleFile } from '../../../src-shared/ipc/lab.ts';
import { call } from '../../services/api.ts';
import { contentsOf, filesIn, isNoPhoto } from '../../services/transfer.ts';

export const puzzleFileIn = (transfer: DataTransfer | null): File | undefined =>
  filesIn(transfer, 'Pasted text').find(isNoPhoto);

/** With no file it asks for one, and gives null if the user chooses none. */
export const puzzlesFrom = async (file: File | undefined): Promise<PuzzleFile | null> =>
  file ? call('lab.read', await contentsOf(file)) : call('lab.openFile');
