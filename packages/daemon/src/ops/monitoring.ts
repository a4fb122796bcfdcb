import type { RequestListener } from 'node:http';
import type { DaemonStatus } from '../daemon.ts';
import type { Clock } from '../system/clock.ts';
import { METRICS_TYPE, metricsPage } from './metrics.ts';

interface Page {
  readonly code: number;
  readonly type: string;
  readonly body: string;
}

/** Answers `/healthz` and `/metrics`. The status is null until the daemon has started. */
export function monitoring(
  currentStatus: () => DaemonStatus | null,
  clock: Clock,
): RequestListener {
  const metrics = metricsPage(clock);

  async function pageFor(method = '', url = ''): Promise<Page> {
    if (method !== 'GET' && method !== 'HEAD') return plain(405, 'Only GET is answered here.');
    const status = currentStatus();
    if (!status) return plain(503, 'The daemon is starting.');

    const [path] = url.split('?');
    if (path === '/healthz') return healthPage(status);
    if (path === '/metrics') return { code: 200, type: METRICS_TYPE, body: await metrics(status) };
    return plain(404, 'This is a Parlor daemon. Join it from a terminal, with mafia-tui connect.');
  }

  return (request, response) => {
    void pageFor(request.method, request.url).then(({ code, type, body }) => {
      response.writeHead(code, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
    });
  };
}

function healthPage({ isHealthy, checks }: DaemonStatus): Page {
  const parts = Object.entries({ status: isHealthy, ...checks });
  const words = parts.map(([part, works]) => [part, works ? 'ok' : 'failing']);
  return {
    code: isHealthy ? 200 : 503,
    type: 'application/json',
    body: `${JSON.stringify(Object.fromEntries(words))}\n`,
  };
}

function plain(code: number, sentence: string): Page {
  return { code, type: 'text/plain; charset=utf-8', body: `${sentence}\n` };
}
