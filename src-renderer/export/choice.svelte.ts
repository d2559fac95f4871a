import type { PICTURES } from '../../src-shared/formats/pictures.ts';
import type { FormatId } from '../../src-shared/formats/write.ts';

/** Outlives the dialog, so that it opens on the format that was used last. */
export const choice = $state<{ format: FormatId | keyof typeof PICTURES }>({ format: 'line' });
