import { ipcMain } from 'electron';
import { CALL_CHANNEL } from '../../src-shared/ipc/bridge.ts';
import { appHandlers } from '../features/app/handlers.ts';
import { exportHandlers } from '../features/export/handlers.ts';
import { historyHandlers } from '../features/history/handlers.ts';
import { labHandlers } from '../features/lab/handlers.ts';
import { learnHandlers } from '../features/learn/handlers.ts';
import { libraryHandlers } from '../features/library/handlers.ts';
import { playHandlers } from '../features/play/handlers.ts';
import { printHandlers } from '../features/print/handlers.ts';
import { scanHandlers } from '../features/scan/handlers.ts';
import { solveHandlers } from '../features/solve/handlers.ts';
import { storageHandlers } from '../features/storage/handlers.ts';
import type { Services, ServicesWith } from '../services/services.ts';
import { logError } from '../shell/log.ts';
import { isOwnPage } from '../shell/page-address.ts';
import { createWorkers } from '../workers/workers.ts';
import { dispatch, type Handlers } from './dispatch.ts';
import type { TaskFile, TasksIn } from './task-files.ts';

/** The one way in from the window. */
export function openGateway(services: Services, workerScript: string): void {
  const workersFor = createWorkers(workerScript);
  const withTasks = <File extends TaskFile>(file: File): ServicesWith<TasksIn<File>> => ({
    ...services,
    workers: workersFor(file),
  });
  const handlers: Handlers = {
    ...appHandlers(services),
    ...playHandlers(withTasks('play')),
    ...solveHandlers(withTasks('solve')),
    ...learnHandlers(withTasks('learn')),
    ...labHandlers(withTasks('lab')),
    ...libraryHandlers(withTasks('library')),
    ...historyHandlers(withTasks('history')),
    ...storageHandlers(withTasks('storage')),
    ...exportHandlers(withTasks('export')),
    ...printHandlers(withTasks('print')),
    ...scanHandlers(withTasks('scan')),
  };
  ipcMain.handle(CALL_CHANNEL, ({ senderFrame }, name: unknown, input: unknown) => {
    if (!senderFrame || senderFrame.parent || !isOwnPage(senderFrame.url)) {
      throw new Error('Only Nonet’s own page may call.');
    }
    return dispatch(handlers, name, input, logError);
  });
}
