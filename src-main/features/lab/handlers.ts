import { basename } from 'node:path';
import type { labMethods } from '../../../src-shared/ipc/lab.ts';
import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import { LARGEST_INPUT_BYTES } from '../../../src-shared/ipc/named-file.ts';
import type { GridString } from '../../../src-shared/puzzle/grid.ts';
import { t } from '../../../src-shared/text/index.ts';
import { saveFile } from '../../files/save-file.ts';
import type { ServicesWith } from '../../services/services.ts';
import { markSeen } from '../../store/seen-solutions.ts';
import type * as tasks from './tasks.ts';

export function labHandlers(services: ServicesWith<typeof tasks>): HandlersOf<typeof labMethods> {
  const { store, workers, emit, files, lifecycle } = services;
  // This thread holds the checkpoints of the runs on show, so it is kept through a long pause.
  const playback = workers.background({ idleMs: Infinity, lowPriority: true });
  const comparisons = workers.background();
  const jobs = workers.background();

  lifecycle.on('pageLost', () => [playback, comparisons, jobs].forEach((queue) => queue.stop()));

  let lastShown: GridString | undefined;

  return {
    async 'lab.seek'(request) {
      const snapshot = await playback.run('seek', request);
      const [{ puzzle }] = request.setups;
      const { answer } = snapshot;
      // From its first step on, a run gives the solution away.
      if (request.step > 0 && answer && puzzle !== lastShown) {
        store.write((db) => markSeen(db, [answer, puzzle]));
        lastShown = puzzle;
      }
      return snapshot;
    },
    'lab.nextBacktrack': (request) => playback.run('nextBacktrack', request),
    'lab.closeRuns': () => playback.stop(),
    'lab.compare': (trial) =>
      comparisons.run('compare', trial, { onProgress: (soFar) => emit('lab.progress', soFar) }),
    'lab.cancelComparison': () => comparisons.stop(),
    'lab.generate': (request) => jobs.run('generate', request),
    async 'lab.openFile'() {
      const file = await files.open(
        { title: t('lab.openTitle'), filters: [] },
        LARGEST_INPUT_BYTES,
      );
      return file && jobs.run('read', file);
    },
    'lab.read': (file) => jobs.run('read', file),
    async 'lab.saveCsv'(table) {
      const { default: Papa } = await import('papaparse');
      const csv = `${Papa.unparse(table, { escapeFormulae: true })}\r\n`;
      const filters = [{ name: 'CSV', extensions: ['csv'] }];
      return files.save({ title: t('compare.exportTitle'), name: 'comparison.csv', filters }, csv);
    },
    async 'lab.saveChart'({ svg, png }) {
      const filters = ['png', 'svg'].map((kind) => ({
        name: kind.toUpperCase(),
        extensions: [kind],
      }));
      const path = await files.pathToSave({
        title: t('lab.saveChartTitle'),
        name: 'chart.png',
        filters,
      });
      if (path !== null) await saveFile(path, /\.svg$/i.test(path) ? svg : png);
      return path && basename(path);
    },
  };
}
