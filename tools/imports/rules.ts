import { isBuiltin } from 'node:module';
import type { Import } from './read-imports.ts';

interface Rule {
  readonly reason: string;
  readonly from: RegExp;
  readonly forbids: (imported: Import) => boolean;
}

/** Tests, and what only they use, may import anything. */
export const TEST_CODE = /\.(test|spec)\.ts$|\/testing\//;

const isElectron = (name: string): boolean => /^electron($|\/)/.test(name);
const screenOf = (path: string): string | undefined =>
  /^src-renderer\/screens\/[^/]+/.exec(path)?.[0];

export const RULES: readonly Rule[] = [
  {
    reason: 'src-shared imports no other part of the project.',
    from: /^src-shared\//,
    forbids: ({ to, isPackage }) => !isPackage && !to.startsWith('src-shared/'),
  },
  {
    reason: 'Main and the renderer meet only over IPC, and neither uses tools/ or e2e/.',
    from: /^src-(main|renderer)\//,
    forbids: ({ from, to, isPackage }) =>
      !isPackage &&
      !['src-shared', 'assets', 'package.json', from.split('/')[0]].includes(to.split('/')[0]),
  },
  {
    reason: 'The product does not import test code.',
    from: /^src-/,
    forbids: ({ to }) => TEST_CODE.test(to),
  },
  {
    reason: 'Only src-main runs on Node and Electron.',
    from: /^src-(shared|renderer)\//,
    forbids: ({ to }) => isBuiltin(to) || to.startsWith('node:') || isElectron(to),
  },
  {
    reason: 'Only index.ts, the shell, the gateway and the preload use Electron or the shell.',
    from: /^src-main\/(?!index\.ts|shell\/|preload\/|ipc\/gateway\.ts)/,
    forbids: ({ to }) => isElectron(to) || to.startsWith('src-main/shell/'),
  },
  {
    reason: 'Only main.ts and the shell import the shell or a screen. Move what is shared.',
    from: /^src-renderer\/(?!main\.ts|shell\/)/,
    forbids: ({ from, to }) =>
      to.startsWith('src-renderer/shell/') || ![undefined, screenOf(from)].includes(screenOf(to)),
  },
  {
    reason: 'This folder serves every kind of puzzle: take a Layout or an Engine.',
    from: /^(src-shared\/(puzzle|course|editing|game|history|logic|print|text)|src-renderer\/board)\//,
    forbids: ({ to }) => /^src-shared\/(classic\/|variants\/|engines\.ts)/.test(to),
  },
];
