import type { BoardText } from '../../../src-shared/puzzle/board-text.ts';

export async function picture(board: BoardText): Promise<Uint8Array<ArrayBuffer>> {
  const { boardPng } = await import('../print/png.ts');
  return new Uint8Array(await boardPng(board));
}
