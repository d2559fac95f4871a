import * as v from 'valibot';
import { GRID_STRING_PATTERN } from '../classic/grid.ts';
import { LEVELS } from '../puzzle/levels.ts';

/** One row of the IPC table: the schema that main checks, and the type of the answer. */
export interface Method<Schema extends v.GenericSchema = v.GenericSchema, Output = unknown> {
  readonly input: Schema;
  /** Never set: it only carries the type. */
  readonly output?: Output;
}

/** `takes(schema).gives<Answer>()`. Every schema must bound the size of what it accepts. */
export const takes = <Schema extends v.GenericSchema>(
  input: Schema,
): { gives<Output = undefined>(): Method<Schema, Output> } => ({ gives: () => ({ input }) });

export type InputOf<Row extends Method> = v.InferInput<Row['input']>;
export type OutputOf<Row extends Method> =
  Row extends Method<v.GenericSchema, infer Output> ? Output : never;

// A handler with nothing to answer may simply end.
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type
type Returned<Output> = [Output] extends [undefined] ? void : Output;

export type HandlersOf<Table extends Record<string, Method>> = {
  [Name in keyof Table]: (
    input: v.InferOutput<Table[Name]['input']>,
  ) => Returned<OutputOf<Table[Name]>> | Promise<Returned<OutputOf<Table[Name]>>>;
};

export const nothing = v.undefined();
export const wholeNumber = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
export const text = (longest: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(longest));
export const bytes = (most: number): v.GenericSchema<Uint8Array> =>
  v.pipe(
    v.instance(Uint8Array),
    v.check((data) => data.byteLength <= most, `It is larger than ${most / 2 ** 20} MB`),
  );

/** A classic grid. A board of any rules is checked by `boardText`. */
export const classicGrid = v.pipe(
  v.string(),
  v.regex(GRID_STRING_PATTERN, 'A grid is 81 digits or dots'),
);
export const level = v.picklist(LEVELS);
export const rowId = wholeNumber(1, Number.MAX_SAFE_INTEGER);
/** A set of digits for each cell of a classic grid. */
export const classicMasks = v.pipe(v.array(wholeNumber(0, 0x1ff)), v.length(81));
