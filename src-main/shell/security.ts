import { app, session } from 'electron';
import { devServer, isOwnPage } from './page-address.ts';

const NETWORK = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'];

/** Copy buttons write to the clipboard. Pasting uses the paste event, which needs no permission. */
const isGranted = (permission: string): boolean => permission === 'clipboard-sanitized-write';

/** No page navigates, opens a window, embeds another, gains a permission or reaches a network. */
export function lockDown(): void {
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-frame-navigate', (event) => {
      if (!(devServer && isOwnPage(event.url))) event.preventDefault();
    });
  });

  const { defaultSession } = session;
  defaultSession.setPermissionCheckHandler((_, permission) => isGranted(permission));
  defaultSession.setPermissionRequestHandler((_, permission, decide) =>
    decide(isGranted(permission)),
  );
  defaultSession.on('will-download', (event) => event.preventDefault());
  // The spelling checker would download a dictionary.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
  if (devServer) return;
  defaultSession.webRequest.onBeforeRequest({ urls: NETWORK }, (_, decide) =>
    decide({ cancel: true }),
  );
}
