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
import { logError } from '../shell/log.ts';
import { isOwnPage } from '../shell/page-address.ts';
import { dispatch, type Handlers } from './dispatch.ts';
import type { Services } from './services.ts';

/** The one way in from the window. */
export function openGateway(services: Services): void {
  const handlers: Handlers = {
    ...appHandlers(services),
    ...playHandlers(services),
    ...solveHandlers(services),
    ...learnHandlers(services),
    ...labHandlers(services),
    ...libraryHandlers(services),
    ...historyHandlers(services),
    ...exportHandlers(services),
    ...printHandlers(services),
    ...scanHandlers(services),
  };
  ipcMain.handle(CALL_CHANNEL, ({ senderFrame }, name: unknown, input: unknown) => {
    if (!senderFrame || senderFrame.parent || !isOwnPage(senderFrame.url)) {
      throw new Error('Only Nonet’s own page may call.');
    }
    return dispatch(handlers, name, input, logError);
  });
}
