import { toast } from '../ui/toasts.svelte.ts';
import { call } from './api.ts';

export async function backUp(): Promise<void> {
  const name = await call('storage.backUp');
  if (name) toast(`Everything is backed up to ${name}.`);
}
