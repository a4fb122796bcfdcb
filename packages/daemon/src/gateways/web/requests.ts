import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Admission } from '../admission/admission.ts';
import type { AdmittedSocket } from '../admission/admitted-socket.ts';
import type { Origins } from './origins.ts';
import { isForPage, pageServer, pathOf, refusePage } from './page.ts';

type Answer = (request: IncomingMessage, response: ServerResponse, from: AdmittedSocket) => void;

/** Answers plain HTTP: the page within the bans and limits, and all else through `onRequest`. */
export function requestAnswerer(admission: Admission, origins: Origins): Answer {
  const { webFolder, onRequest } = admission.setup;
  const sendPage = webFolder === undefined ? null : pageServer(webFolder, origins);

  return (request, response, connection) => {
    if (!sendPage || !isForPage(request)) return onRequest(request, response);

    // A proxy sends many guests' requests down one connection, which therefore stays the proxy's.
    const forwardedFor = String(request.headers['x-forwarded-for'] ?? '');
    const guest = admission.proxies.clientBehind(connection.address, forwardedFor);
    const refusal = connection.refusal ?? admission.admitRequest(guest);
    if (refusal) return refusePage(response, refusal);

    connection.record('Data received');
    response.on('finish', () => connection.record('Data sent'));
    sendPage(request, response);
  };
}

/** Takes the path of `--public-url` off a request, for a proxy that passes it on. */
export function prefixRemover(publicUrl: string | undefined): (request: IncomingMessage) => void {
  const prefix = publicUrl ? new URL(publicUrl).pathname : '/';

  return (request) => {
    if (pathOf(request).startsWith(prefix)) request.url = request.url?.slice(prefix.length - 1);
  };
}
