import { messageOf } from '@parlor/node';

/** In words, if the error is that libsql found no native build of itself for this machine. */
export function missingBuild(error: unknown): string | null {
  const [, target] = /Cannot find module '@libsql\/([\w-]+)'/.exec(messageOf(error)) ?? [];
  if (target === undefined) return null;
  return target.startsWith('win32-arm64')
    ? "The daemon's database, libsql, has no build for Windows on ARM. Install the x64 edition of " +
        'Node and then Parlor again, or host from WSL. Joining a game works as it is.'
    : `The daemon's database, libsql, has no build installed for ${target}. Install Parlor again ` +
        'on this machine, without --omit=optional.';
}
