import { rm } from 'node:fs/promises';

/** On Windows, a process that has just ended or a virus scanner may hold a file a moment longer. */
export const removeFolder = (folder: string): Promise<void> =>
  rm(folder, { recursive: true, force: true, maxRetries: 10 });
