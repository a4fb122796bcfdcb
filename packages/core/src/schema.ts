import { isSameJson } from './json/index.ts';

/**
 * A [Standard Schema](https://standardschema.dev), as zod, Valibot and ArkType make them, and as
 * `schemaOf` does without a library.
 */
export interface Schema<Value> {
  readonly '~standard': {
    readonly version: 1;
    readonly vendor: string;
    readonly validate: (value: unknown) => Validation<Value> | Promise<Validation<Value>>;
  };
}

type Validation<Value> =
  | { readonly value: Value; readonly issues?: undefined }
  | { readonly issues: readonly Issue[] };

interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

/** The schema of whatever passes a test. */
export function schemaOf<Value>(isValid: (value: unknown) => boolean): Schema<Value> {
  const validate = (value: unknown): Validation<Value> =>
    isValid(value) ? { value: value as Value } : { issues: [{ message: 'Invalid input' }] };
  return { '~standard': { version: 1, vendor: 'parlor', validate } };
}

/** zod also answers so when one of its refinements throws. */
const PROMISED = 'The schema answered with a promise: it is async, or it threw. Rules never wait';

/** Why a schema does not take a value as it is, or null if it does. */
export function schemaFault(
  schema: Schema<unknown>,
  value: unknown,
): { path: string[]; message: string } | null {
  const result = schema['~standard'].validate(value);
  if ('then' in result) {
    result.catch(() => {});
    return { path: [], message: PROMISED };
  }
  if (!result.issues) {
    return isSameJson(value, result.value) ? null : { path: [], message: 'Unrecognized key' };
  }
  const { path = [], message = 'Invalid input' } = result.issues[0] ?? {};
  return { path: path.map((part) => String(typeof part === 'object' ? part.key : part)), message };
}
