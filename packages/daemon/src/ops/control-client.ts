import { request, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { isRefusal } from '@parlor/core';
import { readDataFile } from './data-folder.ts';
import { isLocked } from './folder-lock.ts';
import type { ControlReplies, ControlKey, ControlRequest } from './control-requests.ts';

const ANSWER_MILLISECONDS = 15_000;
const COPY_MILLISECONDS = 30 * 60_000;
const COPIES: readonly ControlRequest[] = ['backup', 'importClub', 'exportClub'];

/** Asks the daemon that uses this data folder. A refusal is thrown, as a sentence. */
export async function ask<Asked extends keyof ControlReplies>(
  folder: string,
  name: Asked,
  operand = '',
): Promise<ControlReplies[Asked]> {
  return (await json(await send(folder, name, operand))) as ControlReplies[Asked];
}

/** As `ask`, with the answer still a stream. */
export async function send(
  folder: string,
  name: ControlRequest,
  operand = '',
): Promise<IncomingMessage> {
  if (!isLocked(folder)) throw new Error(notRunning(folder));

  const key: ControlKey | null = JSON.parse(readDataFile(folder, 'control') ?? 'null');
  const response = key && (await post(key, name, operand));
  if (!response) {
    throw new Error(
      `The daemon that uses ${folder} does not answer: it is starting, stopping or suspended. ` +
        'Try again in a moment.',
    );
  }
  if (response.statusCode === 200) return response;

  const answer = await json(response);
  throw new Error(isRefusal(answer) ? answer.message : 'The daemon refused, and gave no reason.');
}

export function notRunning(folder: string): string {
  return (
    `No daemon is running on ${folder}. ` +
    'Start one with "game-daemon start", or name its folder with --data-dir.'
  );
}

/** Null if nothing answers. */
function post(
  key: ControlKey,
  name: ControlRequest,
  operand: string,
): Promise<IncomingMessage | null> {
  return new Promise((resolve) => {
    const call = request({
      host: '127.0.0.1',
      port: key.port,
      method: 'POST',
      path: `/${name}`,
      headers: { authorization: `Bearer ${key.secret}` },
      agent: false,
      timeout: COPIES.includes(name) ? COPY_MILLISECONDS : ANSWER_MILLISECONDS,
    });
    call.on('response', resolve);
    call.on('timeout', () => call.destroy());
    call.on('error', () => resolve(null));
    call.end(operand);
  });
}
