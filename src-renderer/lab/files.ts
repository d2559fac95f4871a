import { Failure } from '../../src-shared/failure.ts';
import type { PuzzleFile } from '../../src-shared/ipc/lab.ts';
import { LARGEST_INPUT_BYTES } from '../../src-shared/ipc/named-file.ts';
import { call } from '../app/api.ts';

/** What was dropped or pasted, unless it is a photo, which the app hands to the scanner. */
export function puzzleFileIn(transfer: DataTransfer | null): File | undefined {
  const text = transfer?.getData('text/plain') ?? '';
  const file = transfer?.files[0];
  // A spreadsheet copies a picture of its cells along with their text, so text comes first.
  if (file && text.split('\t').length <= 9) {
    return file.type.startsWith('image/') ? undefined : file;
  }
  return text.trim() ? new File([text], 'Pasted text') : undefined;
}

/** With no file it asks for one, and gives null if the user chooses none. */
export async function puzzlesFrom(file: File | undefined): Promise<PuzzleFile | null> {
  if (!file) return call('lab.openFile');
  const refusal = (reason: string): Failure =>
    new Failure('file', `${file.name} could not be opened: ${reason}.`);
  if (file.size > LARGEST_INPUT_BYTES) {
    throw refusal(`it is over ${LARGEST_INPUT_BYTES / 2 ** 20} MB`);
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw refusal('it is a folder or has moved');
  });
  return call('lab.read', { name: file.name, bytes: new Uint8Array(buffer) });
}
