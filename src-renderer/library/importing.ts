import { Failure } from '../../src-shared/failure.ts';
import type { NamedFile } from '../../src-shared/ipc/named-file.ts';
import { LARGEST_IMPORT } from '../../src-shared/library.ts';
import { call } from '../app/api.ts';
import { showError } from '../app/errors.ts';
import { shelf } from './shelf.svelte.ts';

/** Starts afresh, unless an import is under way, and shows the collection that comes of it. */
async function importing(work: () => Promise<number | null>): Promise<void> {
  if (!shelf.importing) await call('library.dismissReports');
  const collection = await work();
  if (collection !== null) await shelf.showAll(collection);
}

export const importChosenFile = (): Promise<void> => importing(() => call('library.chooseImport'));

export const importFile = ({ name, bytes }: NamedFile): Promise<void> =>
  importing(() => call('library.import', { name, bytes }));

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > LARGEST_IMPORT.bytes) {
    throw new Failure('file', `${file.name} is over ${LARGEST_IMPORT.bytes / 2 ** 20} MB.`);
  }
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch (cause) {
    throw new Failure('file', `${file.name} could not be read. It may be a folder.`, { cause });
  }
}

async function importEach(files: readonly File[]): Promise<number | null> {
  let last: number | null = null;
  for (const file of files) {
    const bytes = await bytesOf(file).catch(showError);
    if (bytes) last = (await call('library.import', { name: file.name, bytes })) ?? last;
  }
  return last;
}

/** Takes what is dropped or pasted, but for photos, which the app hands to the scanner. */
export async function importTransfer(event: Event, transfer: DataTransfer | null): Promise<void> {
  const text = transfer?.getData('text/plain');
  const dropped = [...(transfer?.files ?? [])].filter(({ type }) => !type.startsWith('image/'));
  const files = dropped.length === 0 && text ? [new File([text], 'Pasted puzzles')] : dropped;
  if (files.length === 0) return;
  event.preventDefault();
  await importing(() => importEach(files));
}
