import * as v from 'valibot';
import { FORMAT_IDS } from '../formats/write.ts';
import { boardText } from './board-text.ts';
import { takes } from './method.ts';

export const exportMethods = {
  /** Asks where, and gives the saved file's name; null if the user cancelled. */
  'export.save': takes(
    v.strictObject({ format: v.picklist([...FORMAT_IDS, 'svg', 'png']), board: boardText }),
  ).gives<string | null>(),
  'export.png': takes(boardText).gives<Uint8Array<ArrayBuffer>>(),
};
