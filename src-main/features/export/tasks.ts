import type { PrintedBoard } from '../../../src-shared/print/board.ts';

export async function picture(board: PrintedBoard): Promise<Uint8Array<ArrayBuffer>> {
  const { boardPng } = await import('../print/png.ts');
  return new Uint8Array(await boardPng(board));
}
