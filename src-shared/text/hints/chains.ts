import { chainMarks, linkMarks, weakLinkMarks } from '../../logic/chain-marks.ts';
import { symbolOf } from '../../puzzle/cells.ts';
import type { Layout } from '../../puzzle/layout.ts';
import type { LinkEnd } from '../../puzzle/marks.ts';
import type { Chain, Step, StrongLink } from '../../puzzle/step.ts';
import { paragraph, t } from '../index.ts';
import type { ValuesFor } from '../message.ts';
import { houseText, shortCellsText, shortCellText } from '../places.ts';
import { resultText } from './result.ts';
import { sameCageTexts } from './same-cage.ts';
import type { Line } from './sentence.ts';

/** A true end's digit is in one of its cells. */
const anyOf = (layout: Layout, { cells }: LinkEnd): string => shortCellsText(layout, cells, 'or');

type FalseEnd = Omit<ValuesFor<'hint.chain.closesLoop'>[0], 'before' | 'beforeDigit'>;

const falseEnd = (layout: Layout, { cells, digit }: LinkEnd): FalseEnd => ({
  from: shortCellsText(layout, cells),
  fromCount: cells.length,
  fromFirst: shortCellText(layout, Math.min(...cells)),
  fromLast: shortCellText(layout, Math.max(...cells)),
  fromDigit: symbolOf(digit),
});

const cause = (layout: Layout, end: LinkEnd): { before: string; beforeDigit: string } => ({
  before: anyOf(layout, end),
  beforeDigit: symbolOf(end.digit),
});

function linkLine(layout: Layout, link: StrongLink, before: LinkEnd | undefined): string {
  const ends = { ...falseEnd(layout, link.from), toDigit: symbolOf(link.to.digit) };
  if (link.house === null) {
    return before
      ? t('hint.chain.nextInCell', { ...cause(layout, before), ...ends })
      : t('hint.chain.firstInCell', ends);
  }
  const inHouse = { ...ends, to: anyOf(layout, link.to), house: houseText(layout, link.house) };
  return before
    ? t('hint.chain.nextInHouse', { ...cause(layout, before), ...inHouse })
    : t('hint.chain.firstInHouse', inHouse);
}

const withCages = (layout: Layout, text: string, from: LinkEnd | undefined, to: LinkEnd): string =>
  paragraph([text, ...sameCageTexts(layout, from?.cells ?? [], to.cells)]);

function conclusionLines(layout: Layout, chain: Chain): Line[] {
  const { links, loop } = chain;
  const start = links[0].from;
  const end = links[links.length - 1].to;
  if (loop) {
    const values = { ...cause(layout, end), ...falseEnd(layout, start) };
    const text = withCages(layout, t('hint.chain.closesLoop', values), end, start);
    const marks = { ...weakLinkMarks(end, start), faded: chainMarks(chain) };
    return [[{ text, marks }], t('hint.chain.loop')];
  }
  const ends = { start: anyOf(layout, start), end: anyOf(layout, end) };
  const [startDigit, endDigit] = [start.digit, end.digit].map(symbolOf);
  const count = start.cells.length + end.cells.length;
  return startDigit === endDigit
    ? [t('hint.chain.endsAlike', { ...ends, digit: startDigit, count })]
    : [t('hint.chain.endsDiffer', { ...ends, startDigit, endDigit })];
}

function remotePairLines(layout: Layout, { links }: Chain): string[] {
  const cells = links.map(({ from }) => shortCellText(layout, from.cells[0]));
  const pair = { digit: symbolOf(links[0].from.digit), otherDigit: symbolOf(links[0].to.digit) };
  return [
    t('hint.remotePair.cells', { cells, ...pair }),
    t('hint.remotePair.ends', { start: cells[0], end: cells[cells.length - 1] }),
    t('hint.remotePair.seesBoth', pair),
  ];
}

/** A line for each link, in order, then what they prove. A remote pair is told as a whole. */
export function chainLines(layout: Layout, step: Step, chain: Chain): Line[] {
  const result = resultText(layout, step);
  if (step.technique === 'remote-pair') return [...remotePairLines(layout, chain), result];
  const { links } = chain;
  return [
    ...links.map((link, index) => {
      const before = links[index - 1]?.to;
      const faded = chainMarks({ ...chain, links: links.slice(0, index), loop: false });
      const text = withCages(layout, linkLine(layout, link, before), before, link.from);
      return [{ text, marks: { ...linkMarks(link, before), faded } }];
    }),
    ...conclusionLines(layout, chain),
    result,
  ];
}
