import { until, type Connection } from '@parlor/client';
import { isRefusal } from '@parlor/core';
import { UsageError } from '@parlor/node/command-line';
import { createElement } from 'react';
import { parseAddress, splitLink } from '../network/address.ts';
import { connect } from '../network/connect.ts';
import { guestLink, linkLines } from '../panes/invitation.ts';
import { Narrator } from '../plain/narrator.ts';
import {
  Failure,
  isFullScreen,
  orFail,
  orWrongUsage,
  readCertificate,
  type Run,
} from './command.ts';

export const stage: Run = async ({ operands, flags, signal }) => {
  const link = splitLink(operands.join(' '));
  const address = orWrongUsage(parseAddress(link.address)).text;
  const target = flags.room ?? link.room;
  if (target === undefined) throw new UsageError('Name the room to show, as in --room friday.');

  const outcome = await connect({
    address,
    stage: target,
    password: flags.password ?? (process.env.MAFIA_TUI_PASSWORD || undefined),
    ca: await readCertificate(flags.ca),
    drawsScenes: isFullScreen(flags),
  });
  if (isRefusal(outcome) && outcome.code === 'password') {
    throw new Failure(`${outcome.message} Give it with --password, or set MAFIA_TUI_PASSWORD.`);
  }
  const connection = orFail(outcome);
  signal.addEventListener('abort', () => connection.close());

  await (isFullScreen(flags)
    ? showScreen(connection, target, signal)
    : printLines(connection, target));
  const ending = connection.snapshot.link;
  connection.close();
  if (ending.state === 'closed') orFail(ending.reason);
};

async function showScreen(
  connection: Connection,
  target: string,
  signal: AbortSignal,
): Promise<void> {
  const [{ Stage }, { runOnOwnTerminal }] = await Promise.all([
    import('../screens/stage/stage.tsx'),
    import('../terminal/own-terminal.ts'),
  ]);
  await runOnOwnTerminal(
    (terminal, onExit) => createElement(Stage, { terminal, connection, target, onExit }),
    signal,
  );
}

async function printLines(connection: Connection, target: string): Promise<void> {
  const { web, room } = connection.snapshot;
  const waiting = room ? [] : [`Nobody is in ${target} yet.`];
  for (const line of [...linkLines(guestLink(web, target)), ...waiting]) console.log(line);

  const narrator = new Narrator(connection);
  while (connection.snapshot.link.state !== 'closed') {
    const told = connection.snapshot;
    for (const line of await narrator.news()) console.log(line);
    await until(connection, (snapshot) => snapshot !== told);
  }
}
