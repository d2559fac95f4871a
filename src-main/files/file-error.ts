import { reasonOf } from '../../src-shared/text/message-error.ts';
import { message, type Message } from '../../src-shared/text/message.ts';

const CAUSES: Readonly<Record<string, Message>> = {
  EACCES: message('file.cause.denied'),
  EPERM: message('file.cause.denied'),
  EBUSY: message('file.cause.busy'),
  EISDIR: message('file.cause.isFolder'),
  ENOSPC: message('file.cause.diskFull'),
  EDQUOT: message('file.cause.diskFull'),
  EFBIG: message('file.cause.tooLargeForDisk'),
  EROFS: message('file.cause.diskReadOnly'),
  ENAMETOOLONG: message('file.cause.nameTooLong'),
};

/** Why the system refused a file. */
export function fileErrorCause(error: unknown, missing = message('file.cause.noFile')): Message {
  const { code = '' } = error as NodeJS.ErrnoException;
  return code === 'ENOENT' || code === 'ENOTDIR' ? missing : (CAUSES[code] ?? reasonOf(error));
}
