import { cageAt } from '../../../src-shared/puzzle/cages.ts';
import { symbolOf } from '../../../src-shared/puzzle/cells.ts';
import { paragraph, t } from '../../../src-shared/text/index.ts';
import type { Adviser } from '../../assist/adviser.svelte.ts';
import { cageWords } from '../../assist/cage-words.ts';
import { ChordReader } from '../../board/keys.ts';
import { houseContents, progressWords } from '../../board/speech.ts';
import { settings } from '../../services/settings.svelte.ts';
import { isScreenKey } from '../../ui/focus.ts';
import { gameCells, remainingDigits } from './cells.ts';
import type { InputMode } from './choices.svelte.ts';
import type { GameClient } from './game-client.svelte.ts';
import { nextHighlight, withHighlights } from './highlights.ts';
import type { PlayerInput } from './player-input.ts';
import { intentOf, type Command } from './shortcuts.ts';

interface Parts {
  readonly game: GameClient;
  readonly input: PlayerInput;
  readonly adviser: Adviser;
  readonly focusMoveBox: () => void;
}

export type KeyHandlers = Record<'down' | 'up', (event: KeyboardEvent) => void>;

function commandsOf({ game, input, adviser, focusMoveBox }: Parts): Record<Command, () => unknown> {
  const { choices } = input;
  const readHouse = (which: number): void =>
    game.say(
      houseContents(game.layout, game.board, game.layout.housesOf[input.cursor ?? 0][which]),
    );
  const time = (): number | undefined => (settings.current.showTimer ? game.elapsedMs : undefined);
  const countCells = (kind: 'highlighted' | 'bivalue'): number =>
    withHighlights(game, gameCells(game.view, settings.current), choices).filter(
      (view) => view[kind],
    ).length;

  function readOtherGroups(): void {
    const { layout, board } = game;
    const cell = input.cursor ?? 0;
    const cage = cageAt(layout.rules, cell);
    const houses = layout.housesOf[cell]
      .slice(3)
      .map((house) => houseContents(layout, board, house));
    const words = cage ? [cageWords(layout, board, cage), ...houses] : houses;
    game.say(paragraph(words) || t('play.noOtherGroup'));
  }

  function setMode(mode: InputMode): void {
    choices.mode = mode;
    game.say(t('play.mode.chosen', { mode: t(`play.mode.${mode}`) }));
  }

  /** It begins with the digit under the cursor, if there is one. */
  function stepHighlight(step: 1 | -1): void {
    const from = choices.highlightDigit;
    const remaining = remainingDigits(game.layout, game.board);
    const digit = (from === 0 && input.likeDigit) || nextHighlight(remaining, from, step);
    choices.highlightDigit = digit;
    if (!digit) return game.say(t('play.highlight.off'));
    game.say(
      t('play.highlight.places', { digit: symbolOf(digit), count: countCells('highlighted') }),
    );
  }

  function toggleBivalue(): void {
    choices.highlightBivalue = !choices.highlightBivalue;
    if (!choices.highlightBivalue) return game.say(t('play.highlight.off'));
    game.say(t('play.highlight.count', { count: countCells('bivalue') }));
  }

  return {
    digit: () => setMode('digit'),
    corner: () => setMode('corner'),
    centre: () => setMode('centre'),
    colour: () => setMode('colour'),
    'note-colour': () => setMode('note-colour'),
    notes: () => setMode(choices.isNoting ? 'digit' : choices.noteMode),
    'auto-notes': () => input.toggleAutoNotes(),
    erase: () => input.erase('key'),
    place: () => input.place(),
    'select-all': () => input.selectAll(),
    'fill-notes': () => input.fillNotes(),
    'highlight-next': () => stepHighlight(1),
    'highlight-previous': () => stepHighlight(-1),
    'highlight-bivalue': toggleBivalue,
    bookmark: () => game.act({ type: 'bookmark' }),
    'back-to-bookmark': () => game.act({ type: 'back-to-bookmark' }),
    hint: () => choices.ask(adviser, 'hint'),
    'previous-page': () => adviser.turnPage?.(-1),
    'next-page': () => adviser.turnPage?.(1),
    check: () => choices.ask(adviser, 'check'),
    pause: () => game.setPaused(!game.paused),
    'move-box': focusMoveBox,
    dismiss: () => (adviser.open ? adviser.close() : input.release()),
    'read-row': () => readHouse(0),
    'read-column': () => readHouse(1),
    'read-box': () => readHouse(2),
    'read-other': readOtherGroups,
    'read-progress': () => game.say(progressWords(game.board, time())),
  };
}

/** Listeners for the window, so that a game's keys work wherever the focus is. */
export function keyHandlers(parts: Parts): KeyHandlers {
  const { game, input } = parts;
  const commands = commandsOf(parts);
  const chords = new ChordReader();

  return {
    down(event) {
      if (!isScreenKey(event) || game.isOver) return;
      const intent = intentOf(event, chords, game.layout);
      const command = intent?.type === 'command' ? intent.command : undefined;
      if (!intent || (game.paused && command !== 'pause')) return;
      // Enter and Space belong to whichever control has the focus, and Esc to an open menu.
      if (command === 'place' && (event.target as Element).closest('button, a, input')) return;
      if (command === 'dismiss' && document.querySelector('[popover=""]:popover-open')) return;
      event.preventDefault();
      // A key held down would flick a note on and off.
      if (event.repeat) return;
      if (intent.type === 'digit') input.press(intent.digit, 'key', intent.mode);
      else commands[intent.command]();
    },

    up: (event) => chords.keyUp(event),
  };
}
