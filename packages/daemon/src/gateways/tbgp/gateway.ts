import type { Gateway } from '../admission/acceptor.ts';
import type { Admission } from '../admission/admission.ts';
import type { SocketFlusher } from '../socket-flusher.ts';
import { Conversation } from './conversation.ts';

/** Serves TBGP, the line protocol. It deals in prompts and notices, and knows no game. */
export function tbgpGateway(admission: Admission, flusher: SocketFlusher): Gateway {
  let count = 0;

  return {
    serve(connection) {
      count += 1;
      void connection.closed.then(() => (count -= 1));
      new Conversation(connection, admission, flusher).start();
    },
    count: () => count,
  };
}
