import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { messages } from './en/index.ts';

test('English is as it was translated: if not, change the translations and run with -u', async () => {
  const lines = Object.entries(messages).map(
    ([id, pattern]) => `${id} ${hash('sha256', pattern).slice(0, 6)}\n`,
  );
  await expect(lines.toSorted().join('')).toMatchFileSnapshot('translated-from.txt');
});
