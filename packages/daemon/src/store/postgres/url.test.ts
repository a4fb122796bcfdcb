import { expect, test } from '@jest/globals';
import pg from 'pg';
import { shownUrl, urlForPg } from './url.ts';

const settingsOf = (url) => new pg.Client({ connectionString: urlForPg(url) });

test.each([
  'postgres://ann:p%40ss@/games?host=/run/postgresql&port=5433',
  'postgres://ann:p%40ss@:5433/games?host=/run/postgresql&sslmode=require',
  'postgresql:///games?host=/run/postgresql&port=5433&user=ann&password=p%40ss',
  'postgres://ann:p%40ss@%2Frun%2Fpostgresql:5433/games?sslrootcert=/absent.pem',
])('%s is a socket, without TLS', (url) => {
  const { host, port, user, password, database, ssl } = settingsOf(url);
  expect([host, port, user, password]).toEqual(['/run/postgresql', 5433, 'ann', 'p@ss']);
  expect([database, ssl]).toEqual(['games', false]);
  expect(shownUrl(url)).not.toMatch(/p(%40|@)ss/);
});

test("sslrootcert=system checks the name against the machine's own authorities", () => {
  expect(settingsOf('postgres://db.example.org/games?sslrootcert=system').ssl).toEqual({});
});

test.each([
  ['require', false],
  ['verify-ca', false],
  ['verify-full', true],
])('with a root certificate and sslmode=%s, checking the name is %s', (mode, checksName) => {
  const root = encodeURIComponent(import.meta.filename);
  const { ssl } = settingsOf(`postgres://db.example.org/games?sslmode=${mode}&sslrootcert=${root}`);
  expect(ssl.ca).toContain('sslrootcert');
  expect([ssl.rejectUnauthorized, !ssl.checkServerIdentity]).toEqual([undefined, checksName]);
});
