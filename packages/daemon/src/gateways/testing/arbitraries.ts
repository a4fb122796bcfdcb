import { GAMES } from '@parlor/core/games';
import { ROOM_OPTIONS } from '@parlor/core/room';
import fc, { type Arbitrary } from 'fast-check';
import * as z from 'zod';

/** Words that mean something to the daemon, so that traffic gets past its first refusal. */
const APT = [
  ...GAMES.flatMap(({ id, options }) => [id, id, id, ...Object.keys(options).slice(0, 3)]),
  ...Object.keys(ROOM_OPTIONS),
  ...'ann bob den den on off auto 0 1 2 012 f pass bingo roll p'.split(' '),
];

const AWKWARD = [
  ...'__proto__ constructor toString length + NaN -1 1e999 %s \' " \\ \0 \ud800 \u202e'.split(' '),
  '',
  ' ',
  '\x1b[2J',
  'a\rSYSMSG QUIT ACCEPTED',
  'x'.repeat(501),
];

export const words: Arbitrary<string> = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...APT) },
  fc.constantFrom(...AWKWARD),
  fc.string({ unit: 'binary' }),
);

/** Values that a schema accepts. It throws on a kind of schema that it has not met. */
export function fitting(schema: z.core.$ZodType): Arbitrary<unknown> {
  if (schema instanceof z.ZodString) return words;
  if (schema instanceof z.ZodBoolean) return fc.boolean();
  if (schema instanceof z.ZodNumber) return fittingNumber(schema);
  if (schema instanceof z.ZodLiteral) return fc.constantFrom(...schema.values);
  if (schema instanceof z.ZodEnum) return fc.constantFrom(...schema.options);
  if (schema instanceof z.ZodReadonly) return fitting(schema.unwrap());
  if (schema instanceof z.ZodRecord)
    return fc.dictionary(words, fitting(schema.valueType), { maxKeys: 2 });
  if (schema instanceof z.ZodNullable) return fc.option(fitting(schema.unwrap()));
  if (schema instanceof z.ZodOptional)
    return fc.option(fitting(schema.unwrap()), { nil: undefined });
  if (schema instanceof z.ZodArray) return fc.array(fitting(schema.element), { minLength: 1 });
  if (schema instanceof z.ZodUnion) return fc.oneof(...schema.options.map(fitting));
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries<z.core.$ZodType>(schema.shape);
    return fc.record(Object.fromEntries(fields.map(([key, field]) => [key, fitting(field)])));
  }
  throw new Error(`There is no arbitrary for ${schema.constructor.name}.`);
}

function fittingNumber({ minValue, maxValue }: z.ZodNumber): Arbitrary<number> {
  const [min, max] = [Math.max(minValue ?? -9, -9), Math.min(maxValue ?? 9999, 9999)];
  return fc.oneof(fc.constantFrom(min, max, 1), fc.integer({ min, max }));
}

/** Values that were fitting until a field was spoiled, dropped or added, or that never were. */
export function spoiled(schema: z.core.$ZodType): Arbitrary<unknown> {
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 3 }), fc.constant(undefined));
  const nearMiss = fc.tuple(fitting(schema), fc.nat(), junk).map(([value, pick, replacement]) => {
    const fields = Object.entries(value ?? {});
    const keys = [...fields.map(([key]) => key), 'extra', '__proto__'];
    return Object.fromEntries([...fields, [keys[pick % keys.length], replacement]]);
  });
  return fc.oneof({ weight: 4, arbitrary: nearMiss }, junk);
}
