import { readFileSync, statSync } from 'node:fs';
import { create, type Font } from 'fontkit';
import type { Weight } from '../../../src-shared/print/drawing.ts';
import { locale } from '../../../src-shared/text/index.ts';
import { message, type Message } from '../../../src-shared/text/message.ts';
import { readBundledFile } from '../../files/bundled-files.ts';
import { FONT_FILES } from './files.ts';
import { fontFilesIn, fontFolders, scriptOf, searchFor, type Script } from './system-fonts.ts';

export const STAND_IN = '□';
/** Joiners and direction marks steer the layout, and need no glyph. */
export const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Control}]/u;

/** Larger files are pictures of emoji. */
const LARGEST_FILE = 100 * 2 ** 20;

/** It has outlines that a PDF can hold, and its licence allows them to be put in one. */
function isEmbeddable(font: Font): boolean {
  const { tables } = (font as Font & { directory: { tables: Record<string, unknown> } }).directory;
  const rights = 'OS/2' in tables ? font['OS/2'].fsType : undefined;
  const isForbidden = rights?.noEmbedding || rights?.noSubsetting || rights?.bitmapOnly;
  return (
    ['glyf', 'CFF '].some((table) => table in tables) &&
    !['COLR', 'CBDT', 'sbix'].some((table) => table in tables) &&
    !isForbidden &&
    !/LastResort/.test(font.postscriptName ?? '')
  );
}

/** The fonts of a file that can be used, each with the characters that it has. */
function fontsIn(file: string): { font: Font; characters: readonly number[] }[] {
  try {
    if (statSync(file).size > LARGEST_FILE) return [];
    const opened = create(readFileSync(file));
    return ('fonts' in opened ? opened.fonts : [opened])
      .filter(isEmbeddable)
      .map((font) => ({ font, characters: font.characterSet }));
  } catch {
    return []; // A damaged or unreadable font is no reason not to try the next.
  }
}

/** Finds a font for each character: Inter, or else one of the system's. */
export class Fonts {
  readonly inter: Readonly<Record<Weight, Font>> = {
    400: create(readBundledFile(FONT_FILES[400])) as Font,
    600: create(readBundledFile(FONT_FILES[600])) as Font,
  };
  readonly #folders: readonly string[];
  #files: string[] | undefined;
  /** Of each file that has been read. Only the fonts that are used stay in memory. */
  readonly #coverage = new Map<string, Uint32Array>();
  readonly #opened = new Map<string, Font[]>();
  readonly #found = new Map<string, Font | undefined>();

  constructor(folders = fontFolders()) {
    this.#folders = folders;
  }

  /** `context` is the text that the character is part of. */
  fontFor(character: string, weight: Weight, context: string): Font | undefined {
    if (this.inter[weight].hasGlyphForCodePoint(codeOf(character))) return this.inter[weight];
    const script = scriptOf(character, context, locale());
    const key = `${character} ${weight} ${script}`;
    if (!this.#found.has(key)) this.#found.set(key, this.#search(character, weight, script));
    return this.#found.get(key);
  }

  /** Names the characters of these texts that no font has. */
  warningAbout(texts: readonly string[]): Message | undefined {
    const text = texts.join(' ').normalize();
    const missing = [...new Set(text)].filter(
      (one) => !/\s/.test(one) && !INVISIBLE.test(one) && !this.fontFor(one, 600, text),
    );
    if (missing.length === 0) return undefined;
    const characters =
      missing.length > 5 ? [...missing.slice(0, 4), message('print.otherCharacters')] : missing;
    return message('print.missingCharacters', { standIn: STAND_IN, characters });
  }

  #search(character: string, weight: Weight, script?: Script): Font | undefined {
    const code = codeOf(character);
    this.#files ??= fontFilesIn(this.#folders);
    const { files, face } = searchFor(this.#files, script, weight === 600);
    for (const file of files) {
      if (this.#coverage.get(file)?.includes(code) === false) continue;
      const fonts = this.#opened.get(file) ?? this.#read(file);
      const having = fonts.filter((font) => font.hasGlyphForCodePoint(code));
      if (having.length === 0) continue;
      this.#opened.set(file, fonts);
      return having.find(({ postscriptName }) => face?.test(postscriptName ?? '')) ?? having[0];
    }
    return undefined;
  }

  #read(file: string): Font[] {
    const fonts = fontsIn(file);
    this.#coverage.set(file, Uint32Array.from(new Set(fonts.flatMap((one) => one.characters))));
    return fonts.map(({ font }) => font);
  }
}

const codeOf = (character: string): number => character.codePointAt(0) ?? 0;
