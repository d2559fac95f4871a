#!/usr/bin/env node
// Starts main.ts. Finding and compiling its chunks would take Node longer than all the rest of
// solving a puzzle, so they are loaded here, already compiled.
import { compiled } from './code-cache.ts';

const modules = new Map<string, { exports: unknown }>();

/** The chunks' `require`. They all lie in this folder, and need only each other and Node. */
function load(name: string): unknown {
  if (!name.startsWith('./')) return process.getBuiltinModule(name);
  let module = modules.get(name);
  if (!module) {
    modules.set(name, (module = { exports: {} }));
    const file = __dirname + name.slice(1);
    const run = compiled(file).runInThisContext() as (...scope: unknown[]) => void;
    run(module.exports, load, module, file, __dirname);
  }
  return module.exports;
}

load('./main.js');
