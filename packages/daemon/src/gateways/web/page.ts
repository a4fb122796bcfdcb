import { readFile } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { finished } from 'node:stream';
import { gzipSync } from 'node:zlib';
import type { Refusal } from '@parlor/core';
import sirv from 'sirv';
import type { Origins } from './origins.ts';

const PAGE_PATH = /^\/(?:(?:r|stage)\/[^/]+\/?)?$/;
const ASSET_PATH = /^\/assets\/[\w-][\w.-]*$/;

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'media', 'manifest', 'connect'].map((of) => `${of}-src 'self'`),
  "img-src 'self' data:",
  "base-uri 'self'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const HEADERS = new Map([
  ['content-security-policy', POLICY],
  ['x-frame-options', 'DENY'],
  ['referrer-policy', 'no-referrer'],
  ['x-content-type-options', 'nosniff'],
  ['cross-origin-resource-policy', 'same-origin'],
  ['vary', 'Accept-Encoding'],
]);

/** An asset's name holds a hash of its content. */
const CACHED_FOR_GOOD = 'public, max-age=31536000, immutable';

const UNKNOWN_NAME =
  'This daemon does not know itself by that name. Use the link on the host’s screen, ' +
  'or start the daemon with --public-url and this address.';
const NOT_BUILT = 'The page is missing from this install. Run npm run build, or install it again.';

export function pathOf({ url = '' }: IncomingMessage): string {
  return url.split('?', 1)[0] ?? '';
}

export function isForPage(request: IncomingMessage): boolean {
  const path = pathOf(request);
  const isRead = request.method === 'GET' || request.method === 'HEAD';
  return isRead && (PAGE_PATH.test(path) || ASSET_PATH.test(path));
}

/** Serves the built page from a folder. Every room gets the same page, so it tells nothing of any. */
export function pageServer(folder: string, origins: Origins): RequestListener {
  const sendAsset = assetServer(folder);

  return (request, response) => {
    response.setHeaders(HEADERS);
    if (ASSET_PATH.test(pathOf(request))) return sendAsset(request, response);
    if (origins.refusesPageAt(request.headers.host)) return say(response, 403, UNKNOWN_NAME);

    readFile(join(folder, 'index.html'), 'utf8').then(
      (html) => sendPage(request, response, html),
      () => say(response, 503, NOT_BUILT),
    );
  };
}

export function refusePage(response: ServerResponse, { code, message }: Refusal): void {
  response.setHeaders(HEADERS).setHeader('connection', 'close');
  say(response, code === 'banned' ? 403 : 429, message);
}

/** The base is relative, so the page finds its assets under any prefix that a proxy gives it. */
function sendPage(request: IncomingMessage, response: ServerResponse, html: string): void {
  const depth = pathOf(request).split('/').length - 2;
  const page = html.replace('<head>', `<head><base href="${'../'.repeat(depth) || './'}">`);
  const takesGzip = request.headers['accept-encoding']?.includes('gzip');

  response.setHeader('content-type', 'text/html; charset=utf-8');
  response.setHeader('cache-control', 'no-cache');
  if (takesGzip) response.setHeader('content-encoding', 'gzip');
  response.end(takesGzip ? gzipSync(page) : page);
}

function assetServer(folder: string): RequestListener {
  // `dev` looks for a file as it is asked for, so an upgrade in place cannot outdate a list of them.
  const serve = sirv(folder, {
    dev: true,
    gzip: true,
    extensions: [],
    setHeaders: (response) => response.setHeader('cache-control', CACHED_FOR_GOOD),
  });

  return (request, response) => {
    // sirv throws on a range that runs backwards, and no asset is large enough to need one.
    delete request.headers.range;
    // Nor does it close a file whose reader has gone, or hear of one that cannot be read.
    response.on('pipe', (file) => {
      file.on('error', () => response.destroy());
      finished(response, () => file.destroy());
    });

    const send = (): void => serve(request, response, () => say(response, 404, 'No such file.'));
    // Pipelined requests wait for their turn, so that a connection holds one file open at most.
    if (response.socket) send();
    else response.once('socket', send);
  };
}

function say(response: ServerResponse, status: number, sentence: string): void {
  const headers = { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-store' };
  response.writeHead(status, headers).end(`${sentence}\n`);
}
