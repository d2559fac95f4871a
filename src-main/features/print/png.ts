import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { boardSvg } from '../../../src-shared/print/svg.ts';
import type { BoardText } from '../../../src-shared/puzzle/board-text.ts';
import { readBundledFile } from '../../files/bundled-files.ts';
import { FONT_FILES, RASTERISER_FILE } from './files.ts';

let ready: Promise<void> | undefined;

/** One board as a PNG file, 1,128 pixels square. */
export async function boardPng(board: BoardText): Promise<Uint8Array> {
  await (ready ??= initWasm(new Uint8Array(readBundledFile(RASTERISER_FILE))));
  const scene = new Resvg(boardSvg(board), {
    fitTo: { mode: 'zoom', value: 2 },
    font: { fontBuffers: Object.values(FONT_FILES).map(readBundledFile) },
  });
  const image = scene.render();
  try {
    return image.asPng();
  } finally {
    image.free();
    scene.free();
  }
}
