import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './commands.mjs';

/** @typedef {import('../../src-shared/ipc/app.ts').Notice} Notice */

const BUNDLES = ['main', 'main/worker', 'renderer', 'cli'];

/** Shipped without passing through a bundler, which lists the rest. */
const UNBUNDLED = [
  'electron',
  'better-sqlite3',
  'libheif-js',
  '@fontsource-variable/inter',
  '@fontsource-variable/source-serif-4',
  '@expo-google-fonts/inter',
];

const CHROMIUM = {
  name: 'Chromium and Node.js',
  licence: 'Various',
  text: 'Their notices are in LICENSES.chromium.html, which is installed with Nonet.',
};

/** @param {string} name @returns {Notice} */
function installedNotice(name) {
  const folder = join(ROOT, 'node_modules', name);
  const { license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  const text = files.map((file) => readFileSync(join(folder, file), 'utf8')).join('\n\n');
  return { name, licence: license, text };
}

/** @param {string} bundle @returns {Notice[]} */
function bundledNotices(bundle) {
  const list = join(ROOT, 'out', bundle, 'licenses.json');
  if (!existsSync(list)) throw new Error(`The ${bundle} bundle did not list its licences.`);
  /** @type {{ name: string, identifier?: string, text?: string }[]} */
  const entries = JSON.parse(readFileSync(list, 'utf8'));
  return entries.map(({ name, identifier = '', text }) => ({
    name,
    licence: identifier,
    text: text ?? `Used under the ${identifier} licence. Its package holds no further notice.`,
  }));
}

/** Gathers the licence of everything that ships, for the About box. @returns {void} */
export function writeNotices() {
  const all = [CHROMIUM, ...BUNDLES.flatMap(bundledNotices), ...UNBUNDLED.map(installedNotice)];
  const notices = [...new Map(all.map((notice) => [notice.name, notice])).values()];
  notices.sort((a, b) => a.name.replace('@', '').localeCompare(b.name.replace('@', '')));
  writeFileSync(join(ROOT, 'out/notices.json'), JSON.stringify(notices));
}
