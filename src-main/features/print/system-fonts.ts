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
interface UsualFont {
  readonly files: RegExp;
  /** Which of a file's several fonts: the languages draw some shared characters differently. */
  readonly face?: RegExp;
}

const USUAL_FONTS = {
  japanese: { files: /^(NotoSans(CJK|JP)|YuGoth[MB]|meiryo|ヒラギノ角)/i, face: /jp/i },
  korean: { files: /^(NotoSans(CJK|KR)|malgun|AppleSDGothic)/i, face: /kr/i },
  chinese: {
    files: /^(NotoSans(CJK|SC)|SourceHanSans|wqy|msyh|Hiragino Sans GB|STHeiti)/i,
    face: /sc\b/i,
  },
  arabic: { files: /^(NotoSansArabic-|segoeuib?\.|arial(bd| bold)?\.)/i },
  hebrew: { files: /^(NotoSansHebrew-|segoeuib?\.|arial(bd| bold)?\.)/i },
} satisfies Record<string, UsualFont>;

export type Script = keyof typeof USUAL_FONTS;

/** With the punctuation and the full-width forms that the three languages share. */
const EAST_ASIAN =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u30ff\uff00-\uffef]/u;

/** A Han character is Japanese among kana and Korean among Hangul. Alone, it goes by the locale. */
export function scriptOf(character: string, line: string, locale: string): Script | undefined {
  if (/\p{sc=Arabic}/u.test(character)) return 'arabic';
  if (/\p{sc=Hebrew}/u.test(character)) return 'hebrew';
  if (!EAST_ASIAN.test(character)) return undefined;
  if (/\p{sc=Hangul}/u.test(character)) return 'korean';
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(line)) return 'japanese';
  if (/\p{sc=Hangul}/u.test(line)) return 'korean';
  return locale.startsWith('ja') ? 'japanese' : 'chinese';
}

const BOLD = /bold|bd\.|(ui|yo|goth)b\.|W6/i;
const UNUSUAL = /italic|oblique|light|thin|black|condensed|mono|serif|W[0-2789]/i;

export interface FontSearch {
  /** The likeliest first, since trying one means reading it. */
  readonly files: readonly string[];
  readonly face?: RegExp;
}

export function searchFor(
  files: readonly string[],
  script: Script | undefined,
  isBold: boolean,
): FontSearch {
  const preferred: UsualFont | undefined = script && USUAL_FONTS[script];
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
