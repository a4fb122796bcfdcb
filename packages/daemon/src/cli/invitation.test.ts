import { expect, test } from '@jest/globals';
import { invitation } from './invitation.ts';

function invite(listening, occasion = {}) {
  return invitation({
    version: '1.2.3',
    listening: { pid: 7, port: 4270, tbgpPort: 4271, tls: false, ...listening },
    dataDir: '/data',
    hasPassword: false,
    certifiedName: null,
    interfaces: [
      { address: '127.0.0.1', family: 'IPv4', internal: true },
      { address: '192.168.1.20', family: 'IPv4', internal: false },
      { address: 'fe80::1', family: 'IPv6', internal: false },
    ],
    localClient: 'npx mafia-tui',
    ...occasion,
  });
}

const commands = (text) => text.match(/(?<=^ {2})(npx|mafia-tui|nc|openssl) .*/gm);

test('on loopback it says how to open the daemon to the network', () => {
  const text = invite({ host: '::1' });
  expect(commands(text)).toEqual(['npx mafia-tui connect [::1]:4270', 'nc ::1 4271']);
  expect(text).toContain('--host 0.0.0.0');
});

test('on the network guests get an address that they can reach, and no npx', () => {
  const text = invite({ host: '0.0.0.0' });
  expect(commands(text)).toEqual(['mafia-tui connect 192.168.1.20:4270', 'nc 192.168.1.20 4271']);
  expect(text).toContain('Anyone who can reach it can join');
});

test('with TLS guests get the name on the certificate', () => {
  const text = invite({ host: '0.0.0.0', tls: true }, { certifiedName: 'games.example.org' });
  expect(commands(text)).toEqual([
    'mafia-tui connect https://games.example.org:4270',
    'openssl s_client -quiet -connect games.example.org:4271',
  ]);
});

test('a guest with nc is told what to type, since TBGP has no greeting', () => {
  expect(invite({ host: '::1' })).toMatch(/nc ::1 4271\n.*type NICK and a name/);
});

const web = { url: 'http://192.168.1.20:4270/', isLocal: false };

test('phones get a link and a QR code that is white on black under any theme', () => {
  const text = invite({ host: '0.0.0.0' }, { web, terminal: { columns: 80, hasColors: true } });
  expect(text).toContain(`In a browser: ${web.url}`);
  expect(text).toContain('\x1b[38;5;231;48;5;16m██ ▄▄▄▄▄ █');
});

test('a QR code that would wrap is left out', () => {
  const text = invite({ host: '0.0.0.0' }, { web, terminal: { columns: 20, hasColors: true } });
  expect(text).toMatch(/type the link\.$/);
});

test('on loopback it says that phones cannot reach it, unless a tunnel leads there', () => {
  const local = { url: 'http://127.0.0.1:4270/', isLocal: true };
  expect(invite({ host: '127.0.0.1' }, { web: local })).toMatch(/Phones cannot.*--host 0.0.0.0/);
  expect(invite({ host: '127.0.0.1' }, { web })).not.toMatch(/Phones cannot|Only this machine/);
});
