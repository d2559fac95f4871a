export { gradeSome } from './grade.ts';
export { parseFile } from './parse-file.ts';
