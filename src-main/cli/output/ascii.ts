const STAND_INS: readonly (readonly [RegExp, string])[] = [
  [/[┌┬┐├┼┤└┴┘]/g, '+'],
  [/[│┃]/g, '|'],
  [/━/g, '='],
  [/┆/g, ':'],
  [/┄/g, '.'],
  [/[─–—−]/g, '-'],
  [/[‘’]/g, "'"],
  [/[“”]/g, '"'],
  [/…/g, '...'],
  [/×/g, 'x'],
  [/≥/g, '>='],
  [/±/g, '+/-'],
  [/→/g, '->'],
  [/µ/g, 'u'],
];

/** Nonet's own lines and signs, in characters that every Windows code page has. */
export const inAscii = (text: string): string =>
  STAND_INS.reduce((result, [signs, standIn]) => result.replace(signs, standIn), text);
