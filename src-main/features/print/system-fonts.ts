/** Where the computer's own fonts are, and in which order to try them. */
import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, posix, win32 } from 'node:path';

export function fontFolders(
  platform: NodeJS.Platform = process.platform,
  env: NodeJS.ProcessEnv = process.env,
  home = homedir(),
): string[] {
  if (platform === 'win32') {
    return [
      win32.join(env.WINDIR ?? 'C:\\Windows', 'Fonts'),
      win32.join(env.LOCALAPPDATA ?? win32.join(home, 'AppData/Local'), 'Microsoft/Windows/Fonts'),
    ];
  }
  if (platform === 'darwin')
    return ['/System/Library/Fonts', '/Library/Fonts', posix.join(home, 'Library/Fonts')];
  const dataFolders = [
    ...(env.XDG_DATA_DIRS || '/usr/local/share:/usr/share').split(':'),
    env.XDG_DATA_HOME || posix.join(home, '.local/share'),
  ];
  return [...dataFolders.map((folder) => posix.join(folder, 'fonts')), posix.join(home, '.fonts')];
}

function filesUnder(folder: string): string[] {
  try {
    return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) =>
      join(folder, file),
    );
  } catch {
    return []; // Most systems lack some of the folders.
  }
}

export const fontFilesIn = (folders: readonly string[]): string[] =>
  [...new Set(folders.flatMap(filesUnder))].filter((file) => /\.(ttf|otf|ttc|otc)$/i.test(file));

/** The usual sans-serif for a script on Linux, Windows and macOS, by the name of its file. */
interface Preference {
  readonly script: RegExp;
  readonly files: RegExp;
  /** Which of a file's several fonts: the languages draw some shared characters differently. */
  readonly face?: RegExp;
}

const PREFERENCES: readonly Preference[] = [
  {
    script: /[\p{sc=Hiragana}\p{sc=Katakana}]/u,
    files: /^(NotoSans(CJK|JP)|YuGoth[MB]|meiryo|ヒラギノ角)/i,
    face: /jp/i,
  },
  { script: /\p{sc=Hangul}/u, files: /^(NotoSans(CJK|KR)|malgun|AppleSDGothic)/i, face: /kr/i },
  {
    script: /\p{scx=Han}/u,
    files: /^(NotoSans(CJK|SC)|SourceHanSans|wqy|msyh|Hiragino Sans GB|STHeiti)/i,
    face: /sc\b/i,
  },
  { script: /\p{sc=Arabic}/u, files: /^(NotoSansArabic-|segoeuib?\.|arial(bd| bold)?\.)/i },
  { script: /\p{sc=Hebrew}/u, files: /^(NotoSansHebrew-|segoeuib?\.|arial(bd| bold)?\.)/i },
];

const BOLD = /bold|bd\.|(ui|yo|goth)b\.|W6/i;
const UNUSUAL = /italic|oblique|light|thin|black|condensed|mono|serif|W[0-2789]/i;

export interface FontSearch {
  /** The likeliest first, since trying one means reading it. */
  readonly files: readonly string[];
  readonly face?: RegExp;
}

/** `context` is the text that the character stands in: among kana, a Han character is Japanese. */
export function searchFor(
  files: readonly string[],
  character: string,
  context: string,
  isBold: boolean,
): FontSearch {
  const telling = /\p{scx=Han}/u.test(character)
    ? context.replace(/[^\u2e80-\uffff]/g, '')
    : character;
  const preferred = PREFERENCES.find(({ script }) => script.test(telling));
  const penaltyOf = (file: string): number => {
    const name = basename(file);
    return (
      (preferred?.files.test(name) ? 0 : 4) +
      (UNUSUAL.test(name) ? 2 : 0) +
      (BOLD.test(name) === isBold ? 0 : 1)
    );
  };
  return { files: files.toSorted((a, b) => penaltyOf(a) - penaltyOf(b)), face: preferred?.face };
}
