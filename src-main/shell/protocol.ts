import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { protocol } from 'electron';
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
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** The build's own file names, and nothing that could lead out of its folder. */
const BUILT_FILE = /^\/(assets\/)?[\w-][\w.-]*$/;

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** Serves the built page from its own scheme, so that it never has the rights of a file: page. */
export function servePage(folder: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const path = new URL(url).pathname.replace(/^\/$/, '/index.html');
    const type = CONTENT_TYPES[extname(path)];
    const allowed = type && isOwnPage(url) && BUILT_FILE.test(path);
    const body = allowed && (await readFile(join(folder, path)).catch(() => undefined));
    if (!body) return new Response(null, { status: 404 });
    return new Response(body, {
      headers: { 'content-type': type, 'content-security-policy': CONTENT_POLICY },
    });
  });
}
