/** Something read is not a proper puzzle, or an attempt has a mistake. */
export const IMPROPER = 1;
/** Wrong usage or unreadable input. */
export const BAD_INPUT = 2;

/** The higher status outranks the lower, whichever came first. */
export function raiseExitStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}
