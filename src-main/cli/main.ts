import { CommanderError } from 'commander';
import { messageOf } from '../../src-shared/failure.ts';
import { raiseExitStatus, UNUSABLE } from './exit-status.ts';
import { shielded } from './options.ts';
import { complain } from './output.ts';
import { createProgram } from './program.ts';

createProgram()
  // Said outright, or Commander would count the arguments differently under Electron.
  .parseAsync(process.argv.slice(2).map(shielded), { from: 'user' })
  .catch((error: unknown) => {
    // Commander has printed its own message, or the help that was asked for.
    if (!(error instanceof CommanderError)) complain(messageOf(error));
    else if (error.exitCode !== 0) raiseExitStatus(UNUSABLE);
  });
