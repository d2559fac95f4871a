import type { Emit } from '../../src-shared/ipc/contract.ts';
import type { Engine } from '../engine/engine.ts';
import type { PlayService } from '../play/service.ts';
import type { Presence } from '../presence.ts';
import type { FileDialogs } from '../shell/file-dialogs.ts';
import type { LaunchFiles } from '../shell/launch-files.ts';
import type { Store } from '../store/store.ts';
import type { StoredSettings } from '../stored-settings.ts';

/** What the handlers work with. */
export interface Services {
  readonly store: Store;
  readonly engine: Engine;
  readonly settings: StoredSettings;
  readonly presence: Presence;
  readonly emit: Emit;
  readonly files: FileDialogs;
  readonly launchFiles: LaunchFiles;
  readonly play: PlayService;
}
