import {
  parse,
  TYPE,
  type MessageFormatElement as Element,
} from '@formatjs/icu-messageformat-parser';

function childrenOf(element: Element): Element[] {
  if (element.type === TYPE.tag) return element.children;
  return 'options' in element ? Object.values(element.options).flatMap(({ value }) => value) : [];
}

const descendants = (elements: Element[]): Element[] =>
  elements.flatMap((element) => [element, ...descendants(childrenOf(element))]);

/** What does not parse, would be shown wrongly, or would mislead the type checker. */
export function faultsIn(pattern: string): string[] {
  try {
    parse(pattern);
  } catch (error) {
    return [`it does not parse: ${error}`];
  }
  const faults = /(?<!')'[{}<#]/.test(pattern) ? ['an apostrophe quotes what follows'] : [];
  for (const element of descendants(parse(pattern))) {
    if (element.type === TYPE.literal || element.type === TYPE.pound) continue;
    const { value } = element;
    if (element.type === TYPE.tag) {
      if (!['kbd', 'strong', 'em'].includes(value)) faults.push(`the tag <${value}>`);
    } else if (!pattern.includes(`{${value}}`) && !pattern.includes(`{${value}, `)) {
      faults.push(`the spacing around {${value}}`);
    } else if (
      (element.type === TYPE.plural && element.pluralType === 'ordinal') ||
      (element.type === TYPE.number && element.style)
    ) {
      faults.push(`the format of {${value}}`);
    }
  }
  return faults;
}

const distinct = (items: string[]) => [...new Set(items)].sort().join(' ');

const hasPound = (element: Element) =>
  descendants([element]).some(({ type }) => type === TYPE.pound);

function shapeOf(pattern: string) {
  const [values, shown, tags]: string[][] = [[], [], []];
  const choices: [value: string, key: string][] = [];
  for (const element of descendants(parse(pattern))) {
    if (element.type === TYPE.literal || element.type === TYPE.pound) continue;
    const { value } = element;
    (element.type === TYPE.tag ? tags : values).push(value);
    if (element.type === TYPE.select) for (const key in element.options) choices.push([value, key]);
    else if (element.type === TYPE.plural ? hasPound(element) : element.type !== TYPE.tag)
      shown.push(value);
  }
  return {
    values: distinct(values),
    shown,
    // A choice by a value that is also shown is grammar, such as "an 8", and each language has its own.
    choices: distinct(
      choices.filter(([value]) => !shown.includes(value)).map((choice) => choice.join('=')),
    ),
    tags: distinct(tags),
    lines: String(pattern.split('\n').length),
  };
}

/** Where a translation does not take or show what its original does. */
export function differencesBetween(original: string, translation: string): string[] {
  const [wanted, found] = [shapeOf(original), shapeOf(translation)];
  const hidden = wanted.shown.filter((value) => !found.shown.includes(value));
  return [
    ...(['values', 'choices', 'tags', 'lines'] as const)
      .filter((what) => wanted[what] !== found[what])
      .map((what) => `its ${what} are [${found[what]}], not [${wanted[what]}]`),
    ...hidden.map((value) => `{${value}} is not shown`),
  ];
}
