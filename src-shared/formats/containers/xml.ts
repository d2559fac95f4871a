import { Parser } from 'htmlparser2';
import { Failure } from '../../failure.ts';
import { message } from '../../text/message.ts';
import { LIMITS } from '../limits.ts';
import { damagedArchive, type Part } from './zip.ts';

type Attributes = Readonly<Partial<Record<string, string>>>;

interface Visitor {
  open(tag: string, attributes: Attributes): void;
  text?(text: string, parent: string): void;
  close?(tag: string): void;
}

/** What is not shown in the text: comments, tracked deletions, readings of kanji, second copies. */
const UNSEEN = /^(annotation|tracked-changes|note|del|rPh|Fallback|pPr)$/;

/** Goes through a document's elements, whose tags come without their prefixes. */
export function walkXml(part: Part | undefined, visitor: Visitor): void {
  const open: string[] = [];
  let unseenFrom = Infinity;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const tag = name.slice(name.indexOf(':') + 1);
        if (open.push(tag) > LIMITS.pageDepth) {
          throw new Failure('invalid', message('reader.xmlTooDeep', { depth: LIMITS.pageDepth }));
        }
        if (UNSEEN.test(tag)) unseenFrom = Math.min(unseenFrom, open.length);
        if (open.length < unseenFrom) visitor.open(tag, attributes);
      },
      ontext(text) {
        if (open.length < unseenFrom) visitor.text?.(text, open.at(-1) ?? '');
      },
      onclosetag() {
        if (open.length < unseenFrom) visitor.close?.(open[open.length - 1]);
        else if (open.length === unseenFrom) unseenFrom = Infinity;
        open.pop();
      },
    },
    { xmlMode: true },
  );
  const decoder = new TextDecoder();
  for (const piece of part ?? []) parser.write(decoder.decode(piece, { stream: true }));
  if (open.length > 0) throw damagedArchive();
}
