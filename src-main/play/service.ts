import type { Emit } from '../../src-shared/ipc/contract.ts';
import type { Engine } from '../engine/engine.ts';
import type { Presence } from '../presence.ts';
import type { Store } from '../store/store.ts';
import type { StoredSettings } from '../stored-settings.ts';

export interface PlayNeeds {
  readonly store: Store;
  readonly engine: Engine;
  readonly settings: StoredSettings;
  readonly presence: Presence;
  readonly emit: Emit;
}

export type PlayService = object;

export function createPlayService(needs: PlayNeeds): PlayService {
  void needs;
  return {};
}
