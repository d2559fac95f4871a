import { Parser } from 'htmlparser2';
import { Failure } from '../../failure.ts';
import { message } from '../../text/message.ts';
import { LIMITS } from '../limits.ts';

export interface Element {
  readonly tag: string;
  readonly attributes: Readonly<Partial<Record<string, string>>>;
  readonly children: (Element | string)[];
  readonly line: number;
  /** In pixels, as far as the markup itself tells. */
  readonly fontSize: number;
}

const UNSEEN = /^(head|title|meta|link|script|style|template|noscript|colgroup|col|datalist)$/;
const USUAL_SIZE = 16;

/** The value of a property in an element's own style. A browser copies its styles to there. */
export const styleOf = ({ style = '' }: Element['attributes'], property: string): string =>
  style
    .toLowerCase()
    .split(';')
    .map((declaration) => declaration.split(':').map((part) => part.trim()))
    .findLast(([name]) => name === property)?.[1] ?? '';

function fontSizeOf(tag: string, attributes: Element['attributes'], inherited: number): number {
  const declared = styleOf(attributes, 'font-size') || styleOf(attributes, 'font');
  const [, size, unit] = /([\d.]{1,8})(px|pt|r?em|%)/.exec(declared) ?? [];
  const units = { px: 1, pt: 4 / 3, rem: USUAL_SIZE, em: inherited, '%': inherited / 100 };
  if (unit) return Number(size) * units[unit as keyof typeof units];
  const isTiny = /x-small/.test(declared) || (tag === 'font' && attributes.size === '1');
  return isTiny ? 9 : inherited;
}

const isShown = (tag: string, attributes: Element['attributes']): boolean =>
  !UNSEEN.test(tag) &&
  attributes.hidden === undefined &&
  attributes.type?.toLowerCase() !== 'hidden' &&
  !styleOf(attributes, 'display').startsWith('none');

/** What a page shows. Nothing in it is run or fetched. */
export function treeOf(html: string): Element {
  const root: Element = { tag: '', attributes: {}, children: [], line: 1, fontSize: USUAL_SIZE };
  const open = [root];
  let line = 1;
  let counted = 0;
  const parser: Parser = new Parser({
    onopentag(tag, attributes) {
      if (open.length > LIMITS.pageDepth) {
        throw new Failure('invalid', message('reader.pageTooDeep', { depth: LIMITS.pageDepth }));
      }
      for (; counted < parser.startIndex; counted++) if (html[counted] === '\n') line++;
      const parent = open[open.length - 1];
      const fontSize = fontSizeOf(tag, attributes, parent.fontSize);
      const element = { tag, attributes, children: [], line, fontSize };
      if (isShown(tag, attributes)) parent.children.push(element);
      open.push(element);
    },
    ontext(text) {
      const { attributes, children } = open[open.length - 1];
      if (styleOf(attributes, 'visibility') === 'hidden') return;
      // An entity comes apart from the text around it.
      children.push(
        typeof children.at(-1) === 'string' ? `${children.pop() as string}${text}` : text,
      );
    },
    onclosetag() {
      if (open.length > 1) open.pop();
    },
  });
  parser.end(html);
  return root;
}

export const elementsIn = ({ children }: Element): Element[] =>
  children.filter((child) => typeof child !== 'string');

/** The words of an element's classes, its role and its id. */
export const labelsOf = ({ attributes }: Element): string =>
  [attributes.class, attributes.role, attributes.id]
    .join(' ')
    .replace(/([a-z])([A-Z\d])/g, '$1 $2')
    .toLowerCase()
    .replace(/\b(has|no|not|show|with)[-_ ]\w+/g, '')
    .replaceAll('_', ' ');
