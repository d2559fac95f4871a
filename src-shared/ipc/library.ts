import * as v from 'valibot';
import { LIMITS } from '../formats/limits.ts';
import { FORMATS_FOR_MANY } from '../formats/write.ts';
import { SHIFTS } from '../library-order.ts';
import {
  LARGEST_IMPORT,
  MOST_GENERATED,
  SORTS,
  type ExportSummary,
  type Entry,
  type ImportProgress,
  type LibraryOverview,
} from '../library.ts';
import { LEVELS } from '../puzzle/levels.ts';
import { ALL_TECHNIQUE_IDS } from '../puzzle/techniques.ts';
import { boardText } from './board-text.ts';
import { bytes, nothing, rowId, takes, text, wholeNumber } from './method.ts';
import { booklet, puzzleOrder } from './print.ts';

const query = v.strictObject({
  collection: v.optional(rowId),
  kind: v.optional(text(100)),
  level: v.optional(v.picklist([...LEVELS, 'improper'])),
  technique: v.optional(v.picklist(ALL_TECHNIQUE_IDS)),
  played: v.optional(v.boolean()),
  search: v.optional(text(LIMITS.nameLength)),
  sort: v.picklist(SORTS),
  descending: v.boolean(),
});

const ids = (most: number): v.GenericSchema<Uint32Array> =>
  v.pipe(
    v.instance(Uint32Array),
    v.check((list) => list.length <= most, 'There are too many puzzles'),
  );
const anyIds = ids(20_000_000);
const renaming = v.strictObject({ id: rowId, name: text(LIMITS.nameLength) });

export const libraryMethods = {
  'library.overview': takes(nothing).gives<LibraryOverview>(),
  /** The ids of all the entries that match, in order. The list asks for those it shows. */
  'library.find': takes(query).gives<Uint32Array>(),
  'library.entries': takes(ids(1000)).gives<Entry[]>(),
  /** Each of these two gives the collection that the file went into, if any. */
  'library.import': takes(
    v.strictObject({ name: text(1000), bytes: bytes(LARGEST_IMPORT.bytes) }),
  ).gives<number | null>(),
  'library.chooseImport': takes(nothing).gives<number | null>(),
  'library.cancelImport': takes(nothing).gives(),
  'library.dismissReports': takes(nothing).gives(),
  'library.resumeRating': takes(nothing).gives(),
  /** Into "Saved puzzles". False if it was there already, and has been brought up to date. */
  'library.save': takes(boardText).gives<boolean>(),
  'library.rename': takes(renaming).gives(),
  'library.renameCollection': takes(renaming).gives(),
  'library.remove': takes(v.strictObject({ ids: anyIds, everywhere: v.boolean() })).gives(),
  'library.removeCollection': takes(rowId).gives(),
  /** Puts back what the latest delete took, and gives the collections that it came from. */
  'library.undoRemove': takes(nothing).gives<number[]>(),
  /** Each of these two gives the new collection. */
  'library.createCollection': takes(text(LIMITS.nameLength)).gives<number>(),
  'library.keepBooklet': takes(booklet).gives<number>(),
  /** Answers when the last puzzle has been added. */
  'library.generate': takes(
    v.strictObject({
      collection: rowId,
      order: puzzleOrder,
      count: wholeNumber(1, MOST_GENERATED),
    }),
  ).gives(),
  'library.stopGenerating': takes(nothing).gives(),
  /** To the end of a collection. */
  'library.move': takes(v.strictObject({ ids: anyIds, to: rowId, copy: v.boolean() })).gives(),
  'library.reorder': takes(
    v.strictObject({ collection: rowId, ids: anyIds, shift: v.picklist(SHIFTS) }),
  ).gives(),
  /** The puzzle to play after this game, if the game's puzzle is in a collection. */
  'library.afterGame': takes(rowId).gives<Entry | null>(),
  'library.contents': takes(anyIds).gives<ExportSummary>(),
  /** Takes the mark off a collection whose import was cut short. */
  'library.keepUnfinished': takes(rowId).gives(),
  /** Asks where, and gives the saved file's name; null if the user cancelled. */
  'library.export': takes(
    v.strictObject({ ids: anyIds, format: v.picklist(FORMATS_FOR_MANY), name: text(1000) }),
  ).gives<string | null>(),
};

export interface LibraryEvents {
  'library.changed': 'contents' | 'ratings';
  'library.importing': ImportProgress | null;
}
