import { refuse, type Refusal } from '@parlor/core';
import { cleanText } from '@parlor/core/text';
import type { Address } from './address.ts';

const UNTRUSTED = /SELF_SIGNED|UNABLE_TO_(?:VERIFY|GET_ISSUER)|CERT_SIGNATURE/;

/** The system error under socket.io's and ws's wrappers. */
function rootCause(error: unknown): { readonly code: string; readonly message: string } {
  if (typeof error !== 'object' || error === null) return { code: '', message: String(error) };
  if ('description' in error && error.description) return rootCause(error.description);
  if ('error' in error && error.error) return rootCause(error.error);
  return {
    code: 'code' in error ? String(error.code) : '',
    message: 'message' in error ? cleanText(String(error.message)) : '',
  };
}

/** Why a daemon could not be reached, and what to do about it. */
export function explainFailure(address: Address, error: unknown): Refusal {
  const { code, message } = rootCause(error);
  const trouble = certificateTrouble(code);
  if (trouble) return refuse('certificate', `The certificate of ${address.text} ${trouble}`);

  return refuse('unreachable', `Cannot reach ${address.text}: ${cause(address, code, message)}`);
}

function certificateTrouble(code: string): string | null {
  if (UNTRUSTED.test(code))
    return 'is not trusted. If it is a private one, name it with --ca FILE.';
  if (code === 'CERT_HAS_EXPIRED') return 'has expired. Ask its operator to renew it.';
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') {
    return 'is for another name. Connect by the name that it was made for.';
  }
  return code.includes('CERT') ? `was refused (${code}). Tell its operator.` : null;
}

function cause(address: Address, code: string, message: string): string {
  if (code === 'ECONNREFUSED') {
    return address.isLoopback
      ? 'no daemon is listening there. Start one with "game-daemon start" or "mafia-tui host".'
      : 'nothing is listening there. Check the port, and that the daemon has --host 0.0.0.0.';
  }
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
    return 'that name is not known. Check its spelling and your network.';
  }
  if (message === 'timeout' || /TIMEDOUT|UNREACH/.test(code)) {
    return 'it does not answer. Check the address, your network and any firewall.';
  }
  if (code === 'EPROTO' || code.startsWith('ERR_SSL')) {
    return 'it does not speak TLS. Leave out https://.';
  }
  if (code === 'ECONNRESET' && !address.isSecure) {
    return `it hung up. If it uses TLS, connect to ${address.origin.replace('http', 'https')}.`;
  }
  if (code.startsWith('HPE_') || message.startsWith('Unexpected server response')) {
    return `what answers is not a Parlor daemon, or turned you away (${message}). Check the port.`;
  }
  return `the connection failed (${message}). Try again in a moment.`;
}
