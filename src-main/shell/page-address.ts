import { app } from 'electron';

export const SCHEME = 'app';

/** `npm run dev` serves the page itself, with hot reloading. */
export const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

export const PAGE_ADDRESS = devServer ?? `${SCHEME}://nonet/`;

const page = new URL(PAGE_ADDRESS);

/** By scheme and host, because Node gives every app: and file: address the origin "null". */
export function isOwnPage(address: string): boolean {
  const url = URL.parse(address);
  return url?.protocol === page.protocol && url.host === page.host;
}
