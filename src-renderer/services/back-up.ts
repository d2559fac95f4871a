import { t } from '../../src-shared/text/index.ts';
import { toast } from '../ui/toasts.svelte.ts';
import { call } from './api.ts';

export async function backUp(): Promise<void> {
  const name = await call('storage.backUp');
  if (name) toast(t('backup.saved', { name }));
}
