import * as v from 'valibot';
import { LIMITS } from '../formats/limits.ts';
import { FORMAT_IDS, WRITERS } from '../formats/write.ts';
import {
  LARGEST_IMPORT,
  SORTS,
  type Entry,
  type ImportProgress,
  type Overview,
} from '../library.ts';
import { LEVELS } from '../puzzle/levels.ts';
import { ALL_TECHNIQUE_IDS } from '../puzzle/techniques.ts';
import { boardText } from './board-text.ts';
import { bytes, nothing, rowId, takes, text } from './method.ts';

const query = v.strictObject({
  collection: v.optional(rowId),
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
const formatForMany = v.picklist(FORMAT_IDS.filter((id) => WRITERS[id].holdsMany));

export const libraryMethods = {
  'library.overview': takes(nothing).gives<Overview>(),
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
  /** Takes the mark off a collection whose import was cut short. */
  'library.keepUnfinished': takes(rowId).gives(),
  /** Asks where, and gives the saved file's name; null if the user cancelled. */
  'library.export': takes(
    v.strictObject({ ids: anyIds, format: formatForMany, name: text(1000) }),
  ).gives<string | null>(),
};

export interface LibraryEvents {
  'library.changed': 'contents' | 'ratings';
  'library.importing': ImportProgress | null;
}
