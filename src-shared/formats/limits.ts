export const MEGABYTE = 1024 * 1024;

/** Each is far above real use. Text and XML are streamed, so their length has no limit. */
export const LIMITS = {
  lineBytes: 16 * MEGABYTE,
  /** JSON is parsed whole. */
  jsonBytes: 64 * MEGABYTE,
  /** Each costs some 60 bytes once it is parsed, however little it holds. */
  jsonListsAndObjects: 4_000_000,
  /** A web page is parsed whole too, and its elements nest more deeply than data does. */
  pageBytes: 16 * MEGABYTE,
  /** A paste is looked over in the window itself. A larger one is read from its text. */
  pastedPageBytes: 4 * MEGABYTE,
  pageDepth: 256,
  /** A workbook or a document, as it is saved. */
  documentBytes: 64 * MEGABYTE,
  /** The files that are read from an archive, and also the text that they make. */
  unpackedBytes: 128 * MEGABYTE,
  ksudokuBytes: 4 * MEGABYTE,
  /** A packed link can grow with the square of its length. */
  packedLinkLength: 16_000,
  unpackedLinkLength: 200_000,
  /** Of JSON values and of XML elements. */
  depth: 32,
  /** Longer names are cut. */
  nameLength: 120,
} as const;
