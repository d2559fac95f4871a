#!/usr/bin/env node
import { CommanderError } from 'commander';
import { reasonOf } from '../../src-shared/text/message-error.ts';
import { escapeDashedPuzzle } from './input/dashed-puzzle.ts';
import { english } from './output/english.ts';
import { raiseExitStatus, BAD_INPUT } from './output/exit-status.ts';
import { printError } from './output/print.ts';
import { createProgram } from './program.ts';

createProgram()
  // Said outright, or Commander would count the arguments differently under Electron.
  .parseAsync(process.argv.slice(2).map(escapeDashedPuzzle), { from: 'user' })
  .catch(async (error: unknown) => {
    // Commander has printed its own message, or the help that was asked for.
    if (!(error instanceof CommanderError)) printError(await english(reasonOf(error)));
    else if (error.exitCode !== 0) raiseExitStatus(BAD_INPUT);
  });
