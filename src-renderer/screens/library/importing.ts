import type { NamedFile } from '../../../src-shared/ipc/named-file.ts';
import { LARGEST_IMPORT } from '../../../src-shared/library.ts';
import { COLLECTION_NAMES } from '../../../src-shared/stored-names.ts';
import { call } from '../../services/api.ts';
import { showError } from '../../services/errors.ts';
import { contentsOf, filesIn, isNoPhoto } from '../../services/transfer.ts';
import { listing } from './listing.svelte.ts';

/** Clears old reports, unless an import is under way, and shows the new collection. */
async function importing(work: () => Promise<number | null>): Promise<void> {
  if (!listing.importing) await call('library.dismissReports');
  const collection = await work();
  if (collection !== null) await listing.showAll(collection);
}

export const importChosenFile = (): Promise<void> => importing(() => call('library.chooseImport'));

export const importFile = ({ name, bytes }: NamedFile): Promise<void> =>
  importing(() => call('library.import', { name, bytes }));

async function importEach(files: readonly File[]): Promise<number | null> {
  let last: number | null = null;
  for (const file of files) {
    const contents = await contentsOf(file, LARGEST_IMPORT.bytes).catch(showError);
    if (contents) last = (await call('library.import', contents)) ?? last;
  }
  return last;
}

/** Takes what is dropped or pasted, but for photos, which the app hands to the scanner. */
export async function importTransfer(event: Event, transfer: DataTransfer | null): Promise<void> {
  const files = filesIn(transfer, COLLECTION_NAMES.pastedPuzzles).filter(isNoPhoto);
  if (files.length === 0) return;
  event.preventDefault();
  await importing(() => importEach(files));
}
