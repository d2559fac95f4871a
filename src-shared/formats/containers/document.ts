import { FlowingText } from './flowing-text.ts';
import { walkXml } from './xml.ts';
import type { Part } from './zip.ts';

const LONGEST_SPACE = 80;

/** The body of a Word or an OpenDocument text, whose tags differ in little but their names. */
export function linesOfDocument(body: Part): string[] {
  const flow = new FlowingText();
  let openCells = 0;
  const isCell = (tag: string): boolean => tag === 'tc' || tag === 'table-cell';
  walkXml(body, {
    open(tag, attributes) {
      if (isCell(tag)) openCells++;
      else if (tag === 'tab') flow.add('\t');
      else if (tag === 'noBreakHyphen') flow.add('-');
      else if (tag === 'br' || tag === 'line-break') flow.endParagraph(openCells > 0);
      else if (tag === 's') {
        flow.add(''.padEnd(Math.min(LONGEST_SPACE, Number(attributes['text:c'] ?? 1))));
      }
    },
    text(text, parent) {
      if (/^(t|p|h|a|span)$/.test(parent)) flow.add(text.includes('\n') ? text.trim() : text);
    },
    close(tag) {
      if (tag === 'p' || tag === 'h') flow.endParagraph(openCells > 0);
      else if (tag === 'tr' || tag === 'table-row') flow.endRow();
      else if (isCell(tag)) {
        openCells--;
        flow.endCell();
      }
    },
  });
  return flow.lines();
}
