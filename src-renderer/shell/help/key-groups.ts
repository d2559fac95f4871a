import { t } from '../../../src-shared/text/index.ts';

export type KeyGroup = readonly [
  title: string,
  rows: (readonly [keys: string[], effect: string])[],
];

const NAMED_KEYS = /\b(Ctrl|Shift|Space|Enter|Backspace|Delete)\b/g;
type NamedKey = 'Ctrl' | 'Shift' | 'Space' | 'Enter' | 'Backspace' | 'Delete';

/** Keys as the language's keyboards label them. */
export const keysText = (keys: string): string =>
  keys.replace(NAMED_KEYS, (key) => t(`keys.name.${key as NamedKey}`));

export function keyGroups(isMac: boolean): KeyGroup[] {
  const [ctrl, alt] = isMac ? ['Cmd', 'Option'] : ['Ctrl', 'Alt'];
  const [digit, arrows] = [t('keys.name.digit'), t('keys.name.arrows')];
  // macOS keeps Cmd+Shift+3, 4 and 5 for screenshots.
  const colour = `${ctrl}+${isMac ? alt : 'Shift'}+${digit}`;
  return [
    [
      t('keys.playing'),
      [
        [['1–9'], t('keys.place')],
        [['0', 'Delete'], t('keys.erase')],
        [['N'], t('keys.notes')],
        [['U'], t('keys.autoNotes')],
        [[`Shift+${digit}`, `${alt}+${digit}`], t('keys.corner')],
        [[`${ctrl}+${digit}`], t('keys.centre')],
        [[`Shift+${arrows}`, `${ctrl}+${t('keys.name.click')}`], t('keys.selectMany')],
        [['H', 'K', 'P'], t('keys.help')],
        [[',', '.'], t('keys.hintPage')],
        [['M'], t('keys.moveBox')],
        [['R', 'L', 'B', 'T'], t('keys.read')],
        [['Shift+L'], t('keys.readOther')],
      ],
    ],
    [
      t('keys.tools'),
      [
        [['Z', 'X', 'C', 'V'], t('keys.modes')],
        [[colour], t('keys.colour')],
        [['O'], t('keys.noteColour')],
        [['F'], t('keys.fill')],
        [['I', 'Shift+I'], t('keys.highlight')],
        [['W'], t('keys.bivalue')],
        [['S', 'J'], t('keys.bookmark')],
        [['Enter', 'Space'], t('keys.digitFirst')],
      ],
    ],
    [
      t('keys.large'),
      [
        [['A–G'], t('keys.large.place')],
        [['Shift+A–G'], t('keys.corner')],
        [['Shift+X'], t('keys.large.centre')],
        [['Shift+U'], t('keys.large.fill')],
        [['Shift+R'], t('keys.large.readBox')],
      ],
    ],
    [
      t('keys.typing'),
      [
        [['1–9'], t('keys.type')],
        [['Space'], t('keys.skip')],
        [['0', '.'], t('keys.blank')],
        [['Enter'], t('keys.endRow')],
        [['Backspace'], t('keys.back')],
        [['Delete'], t('keys.eraseCell')],
        [['H'], t('solve.hint')],
        [[`${ctrl}+V`], t('keys.paste')],
      ],
    ],
    [
      t('keys.drawing'),
      [
        [[arrows], t('keys.draw')],
        [['0–9'], t('keys.drawNumber')],
        [[`Shift+${arrows}`], t('keys.drawOver')],
        [[`${ctrl}+${arrows}`], t('keys.drawNothing')],
        [['Enter'], t('keys.drawNext')],
        [['Delete'], t('keys.drawErase')],
      ],
    ],
    [
      t('keys.walkthrough'),
      [
        [['←', '→'], t('keys.step')],
        [['Esc'], t('control.close')],
      ],
    ],
    [
      t('library.title'),
      [
        [[`${ctrl}+F`], t('keys.library.search')],
        [['Enter', 'F2', 'Delete'], t('keys.library.puzzle')],
        [[`${alt}+↑`, `${alt}+↓`], t('keys.library.move')],
      ],
    ],
    [
      t('keys.learning'),
      [
        [['Enter'], t('keys.learn.next')],
        [['←', '→'], t('keys.learn.sentence')],
        [['I', 'Shift+I'], t('keys.highlight')],
        [['W'], t('keys.bivalue')],
        [['H'], t('keys.learn.help')],
        [['Esc'], t('keys.learn.leave')],
      ],
    ],
    [
      t('lab.title'),
      [
        [['Space'], t('keys.lab.play')],
        [['←', '→'], t('keys.step')],
        [['Shift+→'], t('keys.lab.backtrack')],
      ],
    ],
    [
      t('keys.anywhere'),
      [
        [[arrows], t('keys.move')],
        [[`${ctrl}+Z`, `${ctrl}+Shift+Z`], t('keys.undo')],
        [[`${ctrl}+N`], t('keys.newGame')],
        [[`${ctrl}+O`, `${ctrl}+S`, `${ctrl}+P`], t('keys.files')],
      ],
    ],
  ];
}
