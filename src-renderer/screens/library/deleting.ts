import type { Collection } from '../../../src-shared/library.ts';
import { t } from '../../../src-shared/text/index.ts';
import { call } from '../../services/api.ts';
import { shownName } from '../../services/shown-name.ts';
import { toast } from '../../ui/toasts.svelte.ts';

export async function undoDelete(): Promise<void> {
  const collections = await call('library.undoRemove');
  toast(t(collections.length > 0 ? 'library.delete.undone' : 'library.delete.nothingToUndo'));
}

const offerUndo = (news: string): void =>
  toast(news, 'news', { label: t('library.delete.undo'), run: undoDelete });

export async function deleteEntries(ids: Uint32Array, everywhere: boolean): Promise<void> {
  await call('library.remove', { ids, everywhere });
  offerUndo(t('library.delete.done', { count: ids.length }));
}

export async function deleteCollection({ id, name }: Collection): Promise<void> {
  await call('library.removeCollection', id);
  offerUndo(t('library.delete.doneCollection', { name: shownName(name) }));
}
