import { createInterface } from 'node:readline';
import { isTerminal } from '../output/terminal.ts';

export const isQuit = (line: string): boolean => /^(q|quit|exit)$/i.test(line);
export const isHelp = (line: string): boolean => /^(\?|help)$/i.test(line);

/** Standard input, a line at a time. Close it, or it keeps the command from ending. */
export class Prompt {
  readonly isForPerson = isTerminal('stdin');
  // The terminal's own line editing is enough, and leaves Ctrl+C as it is.
  readonly #reader = createInterface({ input: process.stdin, terminal: false });
  readonly #lines = this.#reader[Symbol.asyncIterator]();

  /** Undefined once the input has ended. A pipe is not shown the question. */
  async ask(question: string): Promise<string | undefined> {
    if (this.isForPerson) process.stderr.write(question);
    const { done, value } = await this.#lines.next();
    if (done && this.isForPerson) process.stderr.write('\n');
    return done ? undefined : value.trim();
  }

  close(): void {
    this.#reader.close();
  }
}
