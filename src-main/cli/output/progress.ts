import { counted, durationText } from '../../../src-shared/text/wording.ts';
import { isTerminal } from './terminal.ts';

const QUIET_MS = 250;
const REDRAW_MS = 100;
const BAR_WIDTH = 24;

let shownWidth = 0;

/** Makes way for other text. It needs no escape codes, so it works on any terminal. */
export function clearProgress(): void {
  if (shownWidth > 0) process.stderr.write(`\r${' '.repeat(shownWidth)}\r`);
  shownWidth = 0;
}

function bar(share: number): string {
  const filled = Math.floor(share * BAR_WIDTH);
  return `${'█'.repeat(filled)}${'░'.repeat(BAR_WIDTH - filled)} ${Math.floor(share * 100)}%  `;
}

export interface Progress {
  /** Counts more things as done. `share` is how far along that is, from 0 to 1, where known. */
  advance(count: number, share?: number): void;
  /** Draws the bar before anything is done. */
  showEmpty(): void;
  /** Replaces the bar with the time taken. */
  finish(): void;
}

const now = (): number => process.uptime() * 1000;

/** A bar on standard error, when that is a terminal and the work lasts. */
export function startProgress(noun = 'puzzle'): Progress {
  const watched = isTerminal('stderr');
  const start = now();
  let due = start + QUIET_MS;
  let done = 0;

  function draw(share?: number): void {
    const text = `${share === undefined ? '' : bar(Math.min(1, share))}${counted(done, noun)}`;
    process.stderr.write(`\r${text.padEnd(shownWidth)}`);
    shownWidth = Math.max(shownWidth, text.length);
  }

  return {
    advance(count, share) {
      done += count;
      if (!watched) return;
      // Each result that is printed to the terminal wipes the bar, which then comes straight back.
      const wasWiped = shownWidth === 0 && now() >= start + QUIET_MS;
      if (!wasWiped && now() < due) return;
      due = now() + REDRAW_MS;
      draw(share);
    },
    showEmpty() {
      if (watched) draw(0);
    },
    finish() {
      clearProgress();
      if (!watched || done === 0) return;
      process.stderr.write(`${counted(done, noun)} in ${durationText(now() - start)}\n`);
    },
  };
}
