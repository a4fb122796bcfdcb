import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { causeOf } from '@parlor/node';
import { UsageError } from '@parlor/node/command-line';

export interface TlsFiles {
  readonly cert: string;
  readonly key: string;
  /** The first host name that the certificate is for, wildcards aside. */
  readonly name: string | null;
  readonly expiresAt: number;
}

/** Null if neither file is named. */
export function readTlsFiles(certFile: string | null, keyFile: string | null): TlsFiles | null {
  if (!certFile && !keyFile) return null;
  if (!certFile || !keyFile) throw new UsageError('TLS needs both --tls-cert and --tls-key.');

  const cert = readPem(certFile, '--tls-cert', 'a certificate', (pem) => new X509Certificate(pem));
  const key = readPem(keyFile, '--tls-key', 'a private key without a passphrase', (pem) =>
    createPrivateKey({ key: pem, passphrase: '' }),
  );
  if (!cert.parsed.checkPrivateKey(key.parsed)) {
    throw new Error(
      `The key in ${keyFile} does not belong to the certificate in ${certFile}. ` +
        'Give --tls-key the key that the certificate was made with.',
    );
  }

  const { subjectAltName = '', validTo } = cert.parsed;
  const [, name = null] = /DNS:([\w.-]+)(?:,|$)/.exec(subjectAltName) ?? [];
  return { cert: cert.pem, key: key.pem, name, expiresAt: Date.parse(validTo) };
}

function readPem<Parsed>(
  file: string,
  flag: string,
  wanted: string,
  parse: (pem: string) => Parsed,
): { pem: string; parsed: Parsed } {
  let pem: string | undefined;
  try {
    pem = readFileSync(file, 'utf8').trim();
    return { pem, parsed: parse(pem) };
  } catch (error) {
    const cause = pem === undefined ? causeOf(error) : 'it holds something else';
    throw new Error(`${file} cannot be used: ${cause}. Give ${flag} a PEM file with ${wanted}.`);
  }
}
