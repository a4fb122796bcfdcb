import type { RequestListener } from 'node:http';
import type { AnyGame } from '@parlor/core';
import type { CommunicationLog } from '../audit/communication-log.ts';
import type { Clock } from '../system/clock.ts';
import type { Hub } from '../hub/contract.ts';

/** What one client may take. 0 lifts a limit. None is scaled by the daemon's speed. */
export interface Limits {
  /** Commands a second on one connection, in bursts of five times that. */
  readonly rate: number;
  readonly perAddress: number;
  readonly connections: number;
  /** How long a connection may stay without a name. */
  readonly registerSeconds: number;
  /** Output that a client has yet to read. */
  readonly unreadBytes: number;
}

export const DEFAULT_LIMITS: Limits = {
  rate: 20,
  perAddress: 256,
  connections: 20_000,
  registerSeconds: 300,
  unreadBytes: 1024 * 1024,
};

/** One incoming TBGP line or socket.io message. */
export const MAX_MESSAGE_BYTES = 8 * 1024;

/** What the operator decides. All of it applies to both ports, unless it says otherwise. */
export interface GatewaySettings {
  readonly host: string;
  /** For socket.io and HTTP. 0 picks a free one. */
  readonly port: number;
  readonly tbgpPort: number;
  /** The contents of the two PEM files. */
  readonly tls?: { readonly cert: string | Buffer; readonly key: string | Buffer };
  /** The name on that certificate. */
  readonly certifiedName?: string;
  readonly password?: string;
  readonly limits: Limits;
  /** Addresses or CIDR ranges whose `X-Forwarded-For` is believed. */
  readonly trustedProxies?: readonly string[];
  /** The trusted proxies are TCP balancers, which begin with a PROXY protocol v1 line. */
  readonly proxyProtocol?: boolean;
  /** Web pages that may connect, such as `https://example.org`. */
  readonly allowedOrigins?: readonly string[];
  /** Holds the built page. Without it there is none. */
  readonly webFolder?: string;
  /** Where guests find the page behind a proxy or tunnel, with a slash at its end. */
  readonly publicUrl?: string;
  /** A client that knows it may say which guest it speaks for. */
  readonly frontDoorSecret?: string;
}

export interface GatewaySetup extends GatewaySettings {
  readonly hub: Hub;
  readonly games: readonly AnyGame[];
  readonly communicationLog: CommunicationLog;
  readonly clock: Clock;
  /** Answers the HTTP requests that are not for the page, such as `/healthz` and `/metrics`. */
  readonly onRequest: RequestListener;
  /** Diagnostics, which belong to neither audit log. */
  readonly report: (what: string, error: unknown) => void;
}

/** A setting that cannot work. The message names the cause and the cure. */
export class GatewayError extends Error {}
