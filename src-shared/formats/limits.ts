export const MEGABYTE = 1024 * 1024;

/** Each is far above real use. Text and XML are streamed, so their length has no limit. */
export const LIMITS = {
  lineBytes: 16 * MEGABYTE,
  /** JSON is parsed whole. */
  jsonBytes: 64 * MEGABYTE,
  /** So is a web page, whose elements nest more deeply than data does. */
  pageBytes: 16 * MEGABYTE,
  pageDepth: 256,
  ksudokuBytes: 4 * MEGABYTE,
  /** A packed link can grow with the square of its length. */
  packedLinkLength: 16_000,
  unpackedLinkLength: 200_000,
  /** Of JSON values and of XML elements. */
  depth: 32,
  /** Longer names are cut. */
  nameLength: 120,
} as const;
