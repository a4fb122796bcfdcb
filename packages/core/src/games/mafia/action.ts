import * as z from 'zod';
import { MAX_CHAT_LENGTH } from '../../limits.ts';
import { parseText } from '../../text/index.ts';

const target = z.number().int().nonnegative().nullable();
const words = z.string().refine((text) => parseText(text, MAX_CHAT_LENGTH) === text);

/** A null target or text holds fire, abstains or passes. */
export const ACTION = z.discriminatedUnion('type', [
  z.object({ type: z.literal('pick'), target }),
  z.object({ type: z.literal('state'), text: words.nullable() }),
  z.object({ type: z.literal('reveal') }),
  z.object({ type: z.literal('accuse'), target }),
  z.object({ type: z.literal('judge'), isGuilty: z.boolean() }),
  z.object({ type: z.literal('watch') }),
  /** Has said enough, in a discussion or in their own defence. */
  z.object({ type: z.literal('ready') }),
  z.object({ type: z.literal('withdraw') }),
  z.object({ type: z.literal('will'), text: words }),
]);

export type Action = z.infer<typeof ACTION>;
