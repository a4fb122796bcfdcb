import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { refuse, type Refusal } from '@parlor/core';
import { causeOf } from '@parlor/node';
import ssh2 from 'ssh2';
import { createPrivateFile } from '../local/private-file.ts';

export interface HostKey {
  readonly privateKey: Buffer;
  readonly fingerprint: string;
}

/** As OpenSSH shows it. */
export function fingerprintOf(publicKey: Buffer): string {
  return `SHA256:${createHash('sha256').update(publicKey).digest('base64').replace(/=+$/, '')}`;
}

/** About 3 in 1,000 of the keys that ssh2 makes are refused by its own parser. */
export function generateKey(): string {
  const key = ssh2.utils.generateKeyPairSync('ed25519').private;
  return ssh2.utils.parseKey(key) instanceof Error ? generateKey() : key;
}

/** Reads the key, and makes it the first time. A damaged one is never replaced unasked. */
export function loadHostKey(path: string): HostKey | Refusal {
  try {
    if (!existsSync(path)) createPrivateFile(path, generateKey());

    const privateKey = readFileSync(path);
    const parsed = ssh2.utils.parseKey(privateKey);
    if (parsed instanceof Error || !parsed.isPrivateKey()) {
      const cure = 'Restore it, or delete it to have a new one made.';
      return refuse('host-key', `${path} is not an unencrypted SSH private key. ${cure}`);
    }
    return { privateKey, fingerprint: fingerprintOf(parsed.getPublicSSH()) };
  } catch (error) {
    const cure = 'Name another file with --host-key.';
    return refuse('host-key', `The host key ${path} cannot be used: ${causeOf(error)}. ${cure}`);
  }
}
