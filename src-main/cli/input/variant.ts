import { unpacked, type PackedPuzzles, type Reading } from '../../../src-shared/formats/reading.ts';
import { withRules } from '../../../src-shared/formats/variants/stated-rules.ts';
import { KINDS } from '../../../src-shared/puzzle/kinds.ts';

export interface VariantOptions {
  /** The rules of input that does not state its own. */
  readonly variant?: 'classic' | 'x' | 'windoku';
}

export function asVariant(
  readings: (Reading | PackedPuzzles)[],
  variant: 'x' | 'windoku',
): Reading[] {
  return Array.from(unpacked(readings), (reading) =>
    reading.kind === 'problem' || reading.statesRules
      ? reading
      : withRules(reading, { ...KINDS[variant], ...reading.rules }),
  );
}
