import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test as base } from '@playwright/test';
import { removeFolder } from '../../src-main/files/testing/remove-folder.ts';

export const BIN = resolve(import.meta.dirname, '../../out/cli/nonet.js');

/** Loaded first, this makes the three streams pass for a terminal on any system. */
const asTerminal = (isTTY: boolean) => `data:text/javascript,
  import { Stats } from 'node:fs';
  Stats.prototype.isCharacterDevice = () => true;
  for (const stream of [process.stdin, process.stdout, process.stderr]) stream.isTTY = ${isTTY};`;

const AS_WINDOWS = `data:text/javascript,
  Object.defineProperty(process, 'platform', { value: 'win32' });`;

interface Setting {
  readonly input?: string | Uint8Array;
  /** `raw` is a Windows console as Electron's Node finds it: a device, but no terminal. */
  readonly terminal?: boolean | 'raw';
  readonly windows?: boolean;
  readonly env?: Record<string, string>;
}

/** The built `nonet` command as a child process, in a scratch folder. */
class Command {
  readonly folder = mkdtempSync(join(tmpdir(), 'nonet é-'));

  run(words: readonly string[], { input = '', terminal = false, windows, env }: Setting = {}) {
    const preloads = [terminal && asTerminal(terminal !== 'raw'), windows && AS_WINDOWS];
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [...preloads.flatMap((code) => (code ? ['--import', code] : [])), BIN, ...words],
      {
        cwd: this.folder,
        input,
        encoding: 'utf8',
        maxBuffer: Infinity,
        env: { ...process.env, NO_COLOR: undefined, FORCE_COLOR: undefined, TERM: 'xterm', ...env },
      },
    );
    return { status, stdout, stderr, lines: stdout.split('\n').slice(0, -1) };
  }

  /** With `--json`. Anything else on standard output fails to parse. */
  json(words: readonly string[], setting?: Setting) {
    const result = this.run([...words, '--json'], setting);
    return { ...result, rows: result.lines.map((line) => JSON.parse(line)) };
  }

  start(words: readonly string[]): ChildProcessWithoutNullStreams {
    return spawn(process.execPath, [BIN, ...words], { cwd: this.folder });
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  /** Writes a file and gives its name back. */
  file(name: string, content: string | Uint8Array): string {
    writeFileSync(this.path(name), content);
    return name;
  }
}

export const test = base.extend<{ cli: Command }>({
  // Playwright reads a fixture's needs from this pattern, so it must stand even when empty.
  // eslint-disable-next-line no-empty-pattern
  cli: async ({}, use) => {
    const cli = new Command();
    await use(cli);
    await removeFolder(cli.folder);
  },
});
