export { newPuzzle } from '../print/new-puzzle.ts';
export { gradeSome } from './grade.ts';
export { parseFile } from './parse-file.ts';
export { writeEntries } from './write-entries.ts';
