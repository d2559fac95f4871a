import { ipcMain } from 'electron';
import { CALL_CHANNEL } from '../../src-shared/ipc/bridge.ts';
import { isOwnPage } from '../shell/page-address.ts';
import { logError } from '../shell/log.ts';
import { dispatch, type Handlers } from './dispatch.ts';
import { appHandlers } from './handlers/app.ts';
import { exportHandlers } from './handlers/export.ts';
import { historyHandlers } from './handlers/history.ts';
import { labHandlers } from './handlers/lab.ts';
import { learnHandlers } from './handlers/learn.ts';
import { libraryHandlers } from './handlers/library.ts';
import { playHandlers } from './handlers/play.ts';
import { printHandlers } from './handlers/print.ts';
import { scanHandlers } from './handlers/scan.ts';
import { solveHandlers } from './handlers/solve.ts';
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
