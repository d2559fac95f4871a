import type { Emit } from '../../src-shared/ipc/contract.ts';
import type { PlayService } from '../features/play/service.ts';
import type { AppLifecycle } from '../features/app/lifecycle.ts';
import type { FileDialogs } from '../shell/file-dialogs.ts';
import type { LaunchFiles } from '../shell/launch-files.ts';
import type { StoredSettings } from '../store/settings.ts';
import type { Store } from '../store/store.ts';
import type { Workers } from '../workers/workers.ts';

/** What the handlers work with. */
export interface Services {
  readonly store: Store;
  readonly workers: Workers;
  readonly settings: StoredSettings;
  readonly lifecycle: AppLifecycle;
  readonly emit: Emit;
  readonly files: FileDialogs;
  readonly launchFiles: LaunchFiles;
  readonly play: PlayService;
}
