export { gradeSome } from '../../library/grade.ts';
export { parseFile } from '../../library/parse-file.ts';
