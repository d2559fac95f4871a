import { parsedPuzzleOf } from '../../../src-shared/formats/board-text.ts';
import { PICTURES } from '../../../src-shared/formats/pictures.ts';
import { writePuzzles, WRITERS } from '../../../src-shared/formats/write.ts';
import type { exportMethods } from '../../../src-shared/ipc/export.ts';
import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import { boardSvg } from '../../../src-shared/print/svg.ts';
import type { BoardText } from '../../../src-shared/puzzle/board-text.ts';
import { t } from '../../../src-shared/text/index.ts';
import type { ServicesWith } from '../../services/services.ts';
import type * as tasks from './tasks.ts';

export function exportHandlers({
  workers,
  files,
}: ServicesWith<typeof tasks>): HandlersOf<typeof exportMethods> {
  const queue = workers.background();
  const pngOf = (board: BoardText): Promise<Uint8Array<ArrayBuffer>> => queue.run('picture', board);

  return {
    'export.png': pngOf,
    async 'export.save'({ format, board }) {
      const { extension } = { ...WRITERS, ...PICTURES }[format];
      const request = {
        title: t('export.saveTitle'),
        name: `${board.name?.slice(0, 60) || 'Sudoku'}.${extension}`,
        filters: [{ name: t(`export.format.${format}`), extensions: [extension] }],
      };
      if (format === 'png') return files.save(request, await pngOf(board));
      if (format === 'svg') return files.save(request, boardSvg(board));
      return files.save(request, writePuzzles(format, [parsedPuzzleOf(board)]));
    },
  };
}
