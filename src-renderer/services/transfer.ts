import { Failure } from '../../src-shared/failure.ts';
import { LARGEST_INPUT_BYTES, type NamedFile } from '../../src-shared/ipc/named-file.ts';
import { message, type Message } from '../../src-shared/text/message.ts';

/** Text that was copied, with the HTML that a browser or a spreadsheet copies beside it. */
class CopiedText extends File {
  readonly #html: string;

  constructor(text: string, html: string, name: string) {
    super([text], name);
    this.#html = html;
  }

  /** The text of a web page's grid has lost its empty cells and its inputs. */
  override async arrayBuffer(): Promise<ArrayBuffer> {
    if (this.#html) {
      const { holdsGrid } = await import('../../src-shared/formats/web/page.ts');
      // It is marked as a selection, and as HTML whatever tag it starts with.
      const page = `<!--StartFragment-->${this.#html}`;
      if (holdsGrid(page)) return new Blob([page]).arrayBuffer();
    }
    return super.arrayBuffer();
  }
}

/** What was dropped or pasted. Text comes as a file of the given name. */
export function filesIn(transfer: DataTransfer | null, textName: string): File[] {
  const text = transfer?.getData('text/plain') ?? '';
  const html = transfer?.getData('text/html') ?? '';
  const files = [...(transfer?.files ?? [])];
  // A spreadsheet copies a picture of its cells along with their text, so such text comes first.
  if (files.length > 0 && text.split('\t').length <= 9) return files;
  return text.trim() || /<(input|td)\b/i.test(html) ? [new CopiedText(text, html, textName)] : [];
}

/** Photos are left to Solve, whichever screen they land on. */
export const isNoPhoto = (file: File): boolean =>
  !file.type.startsWith('image/') && !/\.(hei[cf]|pdf)$/i.test(file.name);

export async function contentsOf(
  file: File,
  largestBytes = LARGEST_INPUT_BYTES,
): Promise<NamedFile> {
  const { name } = file;
  const refusal = (cause: Message): Failure =>
    new Failure(
      'file',
      name ? message('file.notOpened', { name, cause }) : message('file.textNotOpened', { cause }),
    );
  if (file.size > largestBytes) {
    throw refusal(message('file.cause.tooLarge', { megabytes: largestBytes / 2 ** 20 }));
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw refusal(message('file.cause.folderOrMoved'));
  });
  return { name, bytes: new Uint8Array(buffer) };
}
