import { Failure } from '../../failure.ts';
import { message } from '../../text/message.ts';
import { decodedAs } from '../bytes.ts';
import { LIMITS } from '../limits.ts';
import { FlowingText } from './flowing-text.ts';

/** A control word and its number; bytes in hex; a control sign; a brace; or text. */
const TOKEN =
  /\\([a-z]{1,32})(-?\d{1,10})? ?|((?:\\'[\da-f]{2}){1,400})|\\([^])|([{}])|([^\\{}\r\n]+)/gi;

/** Groups that hold no part of the text. Newer ones say so themselves, with `\*`. */
const UNSEEN =
  /^(\*|fonttbl|colortbl|stylesheet|info|pict|object|(header|footer)[lrf]?|footnote|fldinst|listtext|pntext)$/;

const CHARACTERS = new Map(
  Object.entries({
    tab: '\t',
    emdash: '—',
    endash: '–',
    bullet: '•',
    lquote: '‘',
    rquote: '’',
    ldblquote: '“',
    rdblquote: '”',
    emspace: ' ',
    enspace: ' ',
    '~': ' ',
    _: '-',
    '\\': '\\',
    '{': '{',
    '}': '}',
  }),
);

const ASIAN_PAGES: Partial<Record<number, string>> = {
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
};

const encodingOf = (page: number): string =>
  ASIAN_PAGES[page] ?? `windows-${page >= 1250 && page <= 1258 ? page : 1252}`;

/** What a brace saves and restores. */
interface Group {
  isUnseen: boolean;
  /** How many characters follow a Unicode one, for readers that lack it. */
  fallbacks: number;
}

/** The text of a rich-text document, as TextEdit, WordPad and Word save it. */
export function linesOfRtf(bytes: Uint8Array): string[] {
  const source = decodedAs('windows-1252', bytes);
  const flow = new FlowingText();
  const outer: Group[] = [];
  let group: Group = { isUnseen: false, fallbacks: 1 };
  let encoding = encodingOf(1252);
  let isInTable = false;
  let toSkip = 0;

  function obey(word: string, number: number): void {
    if (UNSEEN.test(word)) group.isUnseen = true;
    else if (word === 'ansicpg') encoding = encodingOf(number);
    else if (word === 'uc') group.fallbacks = Math.max(0, number || 0);
    else if (word === 'u') {
      flow.add(String.fromCharCode(number));
      toSkip = group.fallbacks;
    } else if (word === 'intbl' || word === 'pard') isInTable = word === 'intbl';
    else if (word === 'cell') flow.endCell();
    else if (word === 'row') flow.endRow();
    else if (/^(par|line|page|sect|[\r\n])$/.test(word)) flow.endParagraph(isInTable);
    else flow.add(CHARACTERS.get(word) ?? '');
  }

  for (const [, word, number, hex, sign, brace, text] of source.matchAll(TOKEN)) {
    const skipped = toSkip;
    toSkip = 0;
    if (brace === '}') {
      group = outer.pop() ?? group;
      // WordPad writes a zero byte after the end.
      if (outer.length === 0) break;
    } else if (brace) {
      if (outer.push({ ...group }) > LIMITS.pageDepth) break;
    } else if (group.isUnseen) continue;
    else if (text) flow.add(text.slice(skipped));
    else if (hex) {
      const codes = hex.split("\\'").slice(1 + skipped);
      flow.add(
        decodedAs(
          encoding,
          Uint8Array.from(codes, (code) => parseInt(code, 16)),
        ),
      );
    } else obey(word || sign, Number(number));
  }
  if (outer.length > 0) throw new Failure('invalid', message('reader.richTextDamaged'));
  return flow.lines();
}
