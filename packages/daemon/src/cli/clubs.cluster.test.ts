import { expect, test } from '@jest/globals';
import { postgresBench } from '../store/postgres/testing/postgres-bench.ts';
import { playFourWeeks, WHOLE } from '../testing/four-weeks.ts';
import { programBench } from '../testing/program-bench.ts';

const bench = programBench();
const postgres = postgresBench();

test('a club in PostgreSQL is whole after four weeks, with a kill -9 after each', async () => {
  const club = await playFourWeeks(bench, [`--store=${await postgres.newUrl()}`]);
  expect(club).toMatchObject({ ...WHOLE, season: club.earned });
}, 240_000);
