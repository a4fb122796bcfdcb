import ssh2, { type AuthContext, type AuthenticationType, type PublicKeyAuthContext } from 'ssh2';
import { fingerprintOf } from './host-key.ts';

/** A client tries these in its own order, in which keys come first. */
const METHODS: AuthenticationType[] = ['publickey', 'keyboard-interactive', 'password'];

export interface Credentials {
  readonly userName: string;
  /** Of a key whose signature was verified. */
  readonly fingerprint: string | null;
  /** They offered keys, such as hardware ones, and ssh2 could read none. */
  readonly hasOnlyUnsupportedKeys: boolean;
}

/**
 * Everyone gets in; authentication only finds out whether the guest holds a key. `admit` is called
 * just before the attempt that ends it is accepted.
 */
export function authenticator(admit: (guest: Credentials) => void): (attempt: AuthContext) => void {
  let hasUnsupportedKey = false;

  return (attempt) => {
    const userName = attempt.username;
    switch (attempt.method) {
      case 'publickey':
        hasUnsupportedKey ||= ssh2.utils.parseKey(attempt.key.data) instanceof Error;
        if (!isSound(attempt)) return attempt.reject(METHODS);
        // Without a signature the client only asks whether this key would do.
        if (attempt.signature) {
          const fingerprint = fingerprintOf(attempt.key.data);
          admit({ userName, fingerprint, hasOnlyUnsupportedKeys: false });
        }
        return attempt.accept();
      case 'keyboard-interactive':
      case 'password':
        admit({ userName, fingerprint: null, hasOnlyUnsupportedKeys: hasUnsupportedKey });
        return attempt.accept();
      default:
        // Every client tries `none` first, so accepting it would keep keys from being shown.
        return attempt.reject(METHODS);
    }
  };
}

function isSound({ key, blob, signature, hashAlgo }: PublicKeyAuthContext): boolean {
  const parsed = ssh2.utils.parseKey(key.data);
  if (parsed instanceof Error) return false;
  if (!signature) return true;

  // Despite its type, `verify` returns an Error, which is truthy, for a signature it cannot read.
  const verdict: unknown = blob && parsed.verify(blob, signature, hashAlgo);
  return verdict === true;
}
