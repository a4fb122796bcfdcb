import { once } from 'node:events';
import { promisify } from 'node:util';
import ssh2, { type Client, type ClientChannel, type ConnectConfig } from 'ssh2';
import type { Size } from '../../terminal/terminal.ts';
import { Emulator } from '../../terminal/testing/emulator.ts';

export interface SshGuest {
  readonly client: Client;
  readonly channel: ClientChannel;
  readonly screen: Emulator;
  /** The exit code, once all of the output is on the screen. */
  readonly exited: Promise<number | undefined>;
}

/** Without a key in `config`, the guest is let in for this visit. */
export async function logIn(port: number, config: ConnectConfig): Promise<Client> {
  const client = new ssh2.Client().on('error', () => {});
  client.connect({ host: '127.0.0.1', port, tryKeyboard: true, ...config });
  client.setNoDelay(true);
  await once(client, 'ready');
  return client;
}

/** Opens a shell, on a pty of this size or, with null, on none. */
export async function openShell(
  client: Client,
  size: (Size & { term?: string }) | null,
  env = {},
): Promise<SshGuest> {
  const window = size ? { cols: size.columns, rows: size.rows, term: size.term } : false;
  const channel = await promisify<ClientChannel>((done) => client.shell(window, { env }, done))();

  const screen = new Emulator(size ?? { columns: 200, rows: 100 });
  screen.xterm.options.convertEol = size === null;
  channel.setEncoding('utf8').on('data', (text: string) => void screen.write(text));
  channel.stderr.setEncoding('utf8').on('data', (text: string) => void screen.write(text));
  const exited = once(channel, 'close').then(([code]) => screen.write('').then(() => code));
  return { client, channel, screen, exited };
}
