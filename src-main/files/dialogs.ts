import type { NamedFile } from '../../src-shared/ipc/named-file.ts';

export interface OpenRequest {
  readonly title: string;
  readonly filters: { name: string; extensions: string[] }[];
}

export interface SaveRequest extends OpenRequest {
  /** The file name to suggest. */
  readonly name: string;
}

/** Paths come from the user through these, never from the page. Null means that they cancelled. */
export interface FileDialogs {
  pathToOpen(request: OpenRequest): Promise<string | null>;
  pathToSave(request: SaveRequest): Promise<string | null>;
  open(request: OpenRequest, largestBytes: number): Promise<NamedFile | null>;
  /** Gives the saved file's name. A failed save leaves the old file whole. */
  save(request: SaveRequest, data: string | Uint8Array): Promise<string | null>;
}

/** What an Open dialog offers as puzzle files. They are read by content, whatever their name. */
export const PUZZLE_EXTENSIONS =
  'txt csv tsv sdm sdk sdx ss skp opensudoku xml ipuz json jsonl xlsx xlsm ods docx odt rtf html htm md tex url save'.split(
    ' ',
  );
