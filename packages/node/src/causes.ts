import { getSystemErrorMap } from 'node:util';

/** Where the system's own words would puzzle: "illegal operation on a directory". */
const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is as large as it may be',
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a file is in the way',
  EEXIST: 'a file is in the way',
  ENAMETOOLONG: 'the path is too long',
};

/** The system's code for an error, such as `ENOENT`; empty if it has none. */
export function codeOf(error: unknown): string {
  return typeof error === 'object' && error && 'code' in error ? String(error.code) : '';
}

export function messageOf(error: unknown): string {
  return typeof error === 'object' && error && 'message' in error
    ? String(error.message)
    : String(error);
}

/** Why something failed, as words that can follow a colon. */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error)] ?? systemWordsOf(error) ?? messageOf(error).replace(/\.$/, '');
}

function systemWordsOf(error: unknown): string | undefined {
  const hasNumber = typeof error === 'object' && error && 'errno' in error;
  return hasNumber ? getSystemErrorMap().get(Number(error.errno))?.[1] : undefined;
}
