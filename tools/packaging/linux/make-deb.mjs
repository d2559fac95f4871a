#!/usr/bin/env node
// Takes the place of fpm, which electron-builder would download, and makes the deb with dpkg-deb.
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { outputOf, ROOT, run } from '../../setup/commands.mjs';

const one = /** @type {const} */ ({ type: 'string', default: '' });
const many = /** @type {const} */ ({ type: 'string', multiple: true });

// An option that is not listed is an error, so a change in electron-builder cannot go unnoticed.
const { values: asked, positionals: mappings } = parseArgs({
  allowPositionals: true,
  options: {
    'input-type': { ...one, short: 's' },
    'output-type': { ...one, short: 't' },
    force: { type: 'boolean' },
    package: one,
    name: one,
    version: one,
    iteration: one,
    architecture: one,
    maintainer: one,
    vendor: one,
    license: one,
    url: one,
    category: one,
    description: one,
    depends: { ...many, short: 'd' },
    'deb-recommends': many,
    'deb-priority': one,
    'deb-compression': one,
    'after-install': one,
    'after-remove': one,
  },
});

/** @param {string} root @returns {string} */
function controlFile(root) {
  const fields = {
    Package: asked.name,
    Version: [asked.version, asked.iteration].filter(Boolean).join('-'),
    Architecture: asked.architecture,
    Maintainer: asked.maintainer,
    'Installed-Size': outputOf('du', ['-sk', '--apparent-size', root]).split('\t')[0],
    Depends: asked.depends?.join(', '),
    Recommends: asked['deb-recommends']?.join(', '),
    Section: asked.category,
    Priority: asked['deb-priority'],
    Homepage: /^https?:/.test(asked.url) ? asked.url : '',
    Description: asked.description,
  };
  const given = Object.entries(fields).filter(([, value]) => value);
  return given.map(([field, value]) => `${field}: ${value}\n`).join('');
}

/** @param {string} root @returns {void} */
function stage(root) {
  for (const mapping of [...mappings, `${ROOT}/LICENSE=/usr/share/doc/${asked.name}/copyright`]) {
    const split = mapping.lastIndexOf('=/');
    fs.cpSync(mapping.slice(0, split), join(root, mapping.slice(split + 1)), { recursive: true });
  }
  const control = controlFile(root);
  fs.mkdirSync(join(root, 'DEBIAN'));
  fs.writeFileSync(join(root, 'DEBIAN/control'), control);
  const scripts = { postinst: asked['after-install'], postrm: asked['after-remove'] };
  for (const [name, source] of Object.entries(scripts)) {
    fs.writeFileSync(join(root, 'DEBIAN', name), fs.readFileSync(source), { mode: 0o755 });
  }
  // Whatever the builder's umask, everyone may run Nonet and only root may change it.
  run('chmod', ['-R', 'u+w,go=rX', root]);
}

const root = fs.mkdtempSync(join(tmpdir(), 'nonet-deb-'));
try {
  stage(root);
  const level = process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ?? '6';
  const compression = level === '0' ? ['-Znone'] : [`-Z${asked['deb-compression']}`, `-z${level}`];
  run('dpkg-deb', ['--root-owner-group', ...compression, '--build', root, asked.package]);
} finally {
  fs.rmSync(root, { recursive: true, force: true });
}
