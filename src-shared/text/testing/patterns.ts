import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

const descendants = (elements) =>
  elements.flatMap((element) => [
    element,
    ...descendants(element.children ?? []),
    ...Object.values(element.options ?? {}).flatMap(({ value }) => descendants(value)),
  ]);

/** What does not parse, would be shown wrongly, or would mislead the type checker. */
export function faultsIn(pattern: string): string[] {
  try {
    parse(pattern);
  } catch (error) {
    return [`it does not parse: ${error}`];
  }
  const faults = /(?<!')'[{}<#]/.test(pattern) ? ['an apostrophe quotes what follows'] : [];
  for (const { type, value, style, pluralType } of descendants(parse(pattern))) {
    if (type === TYPE.literal || type === TYPE.pound) continue;
    if (type === TYPE.tag) {
      if (!['kbd', 'strong', 'em'].includes(value)) faults.push(`the tag <${value}>`);
    } else if (!pattern.includes(`{${value}}`) && !pattern.includes(`{${value}, `)) {
      faults.push(`the spacing around {${value}}`);
    } else if (pluralType === 'ordinal' || (type === TYPE.number && style)) {
      faults.push(`the format of {${value}}`);
    }
  }
  return faults;
}

const distinct = (items: string[]) => [...new Set(items)].sort().join(' ');

function shapeOf(pattern: string) {
  const all = descendants(parse(pattern));
  const ofType = (...types) => all.filter(({ type }) => types.includes(type));
  const hasPound = ({ options }) =>
    Object.values(options).some(({ value }) =>
      descendants(value).some(({ type }) => type === TYPE.pound),
    );
  const shown = [
    ...ofType(TYPE.argument, TYPE.number, TYPE.date, TYPE.time),
    ...ofType(TYPE.plural).filter(hasPound),
  ].map(({ value }) => value);
  // A choice by a value that is also shown is grammar, such as "an 8", and each language has its own.
  const choices = ofType(TYPE.select).filter(({ value }) => !shown.includes(value));
  return {
    values: distinct([...shown, ...ofType(TYPE.select, TYPE.plural).map(({ value }) => value)]),
    shown,
    choices: distinct(
      choices.flatMap(({ value, options }) => Object.keys(options).map((key) => `${value}=${key}`)),
    ),
    tags: distinct(ofType(TYPE.tag).map(({ value }) => value)),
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
