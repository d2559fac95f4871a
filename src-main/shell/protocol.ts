import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { protocol, type ProtocolResponse } from 'electron';
import { isOwnPage, SCHEME } from './page-address.ts';

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' blob: data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** The build's own file names, and nothing that could lead out of its folder. */
const BUILT_FILE = /^\/(assets\/)?[\w-][\w.-]*$/;

const NOT_FOUND: ProtocolResponse = { statusCode: 404, data: Buffer.alloc(0) };

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

function responseTo(url: string, folder: string): ProtocolResponse {
  const path = new URL(url).pathname.replace(/^\/$/, '/index.html');
  const mimeType = CONTENT_TYPES[extname(path)];
  if (!mimeType || !isOwnPage(url) || !BUILT_FILE.test(path)) return NOT_FOUND;
  try {
    const data = readFileSync(join(folder, path));
    return {
      data,
      mimeType,
      charset: 'utf-8',
      headers: { 'content-security-policy': CONTENT_POLICY },
    };
  } catch {
    return NOT_FOUND;
  }
}

/**
 * Serves the built page from its own scheme, so that it never has the rights of a file: page.
 * Nothing is served before `ready`, so the page never calls main too soon.
 */
export function servePage(folder: string, ready: Promise<void>): void {
  // Its successor, protocol.handle, loads Node's whole fetch library and so holds up the launch.
  protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => {
    void ready.then(() => respond(responseTo(url, folder)));
  });
}
