import { ServerResponse, type IncomingMessage, type Server } from 'node:http';
import { Socket } from 'node:net';

const SOCKET_IO_PATH = '/socket.io/';

/**
 * Answers a request for a page as if it had no `Upgrade` header, which `curl --http2` sends. Node
 * takes every such request for the start of another protocol, and leaves it to its listeners.
 */
export function declineOtherUpgrades(http: Server): void {
  http.on('upgrade', (request: IncomingMessage, socket) => {
    if (request.url?.startsWith(SOCKET_IO_PATH) || !(socket instanceof Socket)) return;

    socket.on('error', () => socket.destroy()).resume();
    const response = new ServerResponse(request);
    // Node has stopped reading this connection as HTTP, so it can serve no second request.
    response.shouldKeepAlive = false;
    response.on('finish', () => socket.destroySoon());
    try {
      response.assignSocket(socket);
    } catch {
      // It was sent behind another request, whose answer still has the socket.
      return void socket.destroy();
    }
    http.emit('request', request, response);
  });
}
