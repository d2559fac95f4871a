import type { Emit } from '../../src-shared/ipc/contract.ts';
import type { PaperSize } from '../../src-shared/print/booklet.ts';
import type { LanguageId } from '../../src-shared/text/languages.ts';
import type { FileDialogs } from '../files/dialogs.ts';
import type { StoredSettings } from '../store/settings.ts';
import type { Store } from '../store/store.ts';
import type { Workers } from '../workers/workers.ts';
import type { AppLifecycle } from './lifecycle.ts';

interface Question {
  readonly message: string;
  readonly detail: string;
  /** The first is the default, and the last is what Escape chooses. */
  readonly buttons: readonly string[];
}

/** A say in whether the window closes. */
export interface Closing {
  /** While `isAtRisk`, closing waits for `mayClose`. */
  guard(isAtRisk: () => boolean, mayClose: () => Promise<boolean>): void;
  /** In the system's own dialog, which works whatever state the page is in. Gives the button. */
  ask(question: Question): Promise<number>;
}

/** What the features' handlers work with. The shell supplies whatever needs Electron. */
export interface Services {
  readonly store: Store;
  readonly settings: StoredSettings;
  /** The one in use, for a worker or the page to load. */
  readonly language: () => LanguageId;
  readonly lifecycle: AppLifecycle;
  readonly emit: Emit;
  readonly logError: (error: unknown) => void;
  readonly files: FileDialogs;
  /** Files that the system asks Nonet to open, held until the page takes them. */
  readonly launchFiles: {
    on(event: 'launched', listener: () => void): void;
    take(): string | undefined;
  };
  readonly page: {
    reload(): void;
    /** Sends the page a paste event: it has no right to read the clipboard by itself. */
    paste(): void;
    /** Shows the system's print dialog. False when the user cancels. */
    print(paper: PaperSize): Promise<boolean>;
  };
  readonly closing: Closing;
  readonly app: {
    readonly version: string;
    readonly folder: string;
    /** From the system's region settings, in ISO 3166; empty if it has none. */
    readonly country: string;
  };
}

/** For a feature with a tasks file: `Tasks` is the type of that module. */
export interface ServicesWith<Tasks> extends Services {
  readonly workers: Workers<Tasks>;
}
