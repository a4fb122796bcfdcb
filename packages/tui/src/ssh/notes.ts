import type { Credentials } from './authentication.ts';

const NOT_POST_QUANTUM =
  'Your ssh may warn that the key exchange is not post-quantum: Parlor has none that is. ' +
  'Your game is still encrypted. "-o WarnWeakCrypto=no" hides the warning.';

const UNSUPPORTED_KEY =
  'Parlor cannot check hardware keys or certificates, so your seat and ratings last for this ' +
  'visit only. To keep them, use an ordinary key: "ssh-keygen -t ed25519" makes one.';

/** OpenSSH warns from 10.1 on. */
function warnsOfKeyExchange(software: string): boolean {
  const [, major, minor] = /^OpenSSH_\D*(\d+)\.(\d+)/.exec(software) ?? [];
  return Number(major) > 10 || (Number(major) === 10 && Number(minor) >= 1);
}

/** Explains what this guest's ssh will have complained of, or passed over in silence. */
export function notesFor(software: string, { hasOnlyUnsupportedKeys }: Credentials): string[] {
  return [
    ...(warnsOfKeyExchange(software) ? [NOT_POST_QUANTUM] : []),
    ...(hasOnlyUnsupportedKeys ? [UNSUPPORTED_KEY] : []),
  ];
}
