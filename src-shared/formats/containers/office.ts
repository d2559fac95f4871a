import { Failure } from '../../failure.ts';
import { message } from '../../text/message.ts';
import { joined, textOf } from '../bytes.ts';
import { linesOfDocument } from './document.ts';
import { linesOfOds } from './ods.ts';
import { linesOfXlsx } from './xlsx.ts';
import { unzip } from './zip.ts';

const PARTS =
  /^(mimetype|content\.xml|word\/document\.xml|xl\/(workbook\.xml|_rels\/workbook\.xml\.rels|sharedStrings\.xml|worksheets\/[^/]+\.xml))$/;

/** The text of a zip archive that is a workbook or a document. */
export function linesOfOfficeFile(bytes: Uint8Array): Iterable<string> {
  const parts = unzip(bytes, PARTS);
  if ([...parts.keys()].some((path) => path.startsWith('xl/worksheets/')))
    return linesOfXlsx(parts);
  const body = parts.get('word/document.xml') ?? parts.get('content.xml');
  if (!body) throw new Failure('invalid', message('reader.isZip'));
  const type = textOf(joined(parts.get('mimetype') ?? []));
  const isText = parts.has('word/document.xml') || type.includes('opendocument.text');
  return isText ? linesOfDocument(body) : linesOfOds(body);
}
