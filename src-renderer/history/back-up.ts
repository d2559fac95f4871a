import { call } from '../app/api.ts';
import { toast } from '../ui/toasts.svelte.ts';

export async function backUp(): Promise<void> {
  const name = await call('storage.backUp');
  if (name) toast(`Everything is backed up to ${name}.`);
}
