import * as z from 'zod';
import type { Section } from '../game.ts';
import type { Patch } from '../json/index.ts';
import type { Refusal } from '../refusal.ts';
import type { ClubFacts } from './clubs.ts';
import type { Query } from './commands.ts';
import type { NightPlan, PackList, SavedNights } from './nights.ts';
import { manifestSchema, type Manifest } from './scene-view.ts';
import { lineSchema, roomViewSchema } from './view.ts';

/** The first protocol, whose view is a `RoomView` with the game's raw board. */
export const PROTOCOL_VERSION = 1;

/** Its view is a `SceneView`. It rises only with a change that an older peer could not follow. */
export const LATEST_PROTOCOL = 2;

/** The `auth` of the socket.io handshake. A refusal arrives as the `data` of `connect_error`. */
export const handshakeSchema = z.object({
  protocol: z.int(),
  /** Resumes that player. With a name as well, an unknown token registers a new one instead. */
  token: z.string().optional(),
  /** Registers a player, or renames a returning one who holds no seat. */
  name: z.string().optional(),
  password: z.string().optional(),
  /** From a front door such as the SSH server: its guest's `ip:port`, and the shared secret. */
  frontDoor: z.object({ address: z.string(), secret: z.string() }).optional(),
});

/** What a client of protocol 2 may ask for besides. */
export const wishesSchema = z.object({
  /** The version of the terse encoding that it reads and writes. */
  terse: z.int().optional(),
  /** It can unpack terse updates whose repeats are references. */
  repeats: z.boolean().optional(),
  /** It needs no line that only repeats the scene or the results. */
  drawsScenes: z.boolean().optional(),
  /** Its welcome should have the games' manifests. */
  wantsGames: z.boolean().optional(),
  /** In place of a name: it only shows what is public of this room, given by name or code. */
  stage: z.string().optional(),
  /** In place of a name or token: the code that the player got on another device. */
  transfer: z.string().optional(),
});

export type Wishes = z.infer<typeof wishesSchema>;
export type Handshake = z.infer<typeof handshakeSchema> & Wishes;

/** The refusal of a name that is in use. */
export type NameTaken = Refusal & { readonly code: 'name-taken'; readonly suggestion: string };

const webAddressSchema = z.object({
  /** The root of the page, with a slash at its end. */
  url: z.string(),
  /** Only the daemon's own machine can reach it. */
  isLocal: z.boolean(),
});

/** Where guests find the daemon's page. */
export type WebAddress = Readonly<z.infer<typeof webAddressSchema>>;

export const welcomeSchema = z.object({
  id: z.string(),
  name: z.string(),
  token: z.string(),
  /** The number of this player's last accepted command. */
  lastCommand: z.number(),
  /** Service time in milliseconds, which runs `speed` times as fast as a wall clock. */
  now: z.number(),
  speed: z.number(),
  /** The version of the terse encoding, if the client asked for one that the daemon has. */
  terse: z.number().optional(),
  games: z.array(manifestSchema).readonly().optional(),
  /** Protocol 2, unless the daemon serves no page. */
  web: webAddressSchema.optional(),
  view: roomViewSchema.nullable(),
  lines: z.array(lineSchema).readonly(),
});

/** The first message of every connection: the whole view, and the player's recent lines. */
export type Welcome = z.infer<typeof welcomeSchema>;

export const updateSchema = z.object({
  /** Turns the last view into the new one. `null` means that the player is in no room. */
  patch: z.custom<Patch>().optional(),
  lines: z.array(lineSchema).readonly().optional(),
  /** Sent when service time has stood still or jumped. */
  now: z.number().optional(),
});

export type Update = z.infer<typeof updateSchema>;

export type Reply = { readonly ok: true } | Refusal;
export const ACCEPTED: Reply = { ok: true };

/** As much of a game's manifest as protocol 1 gives. */
export type GameListing = Pick<Manifest, 'id' | 'title' | 'blurb'>;

export interface RoomListing {
  readonly name: string;
  readonly game: string | null;
  readonly people: number;
  readonly bots: number;
  readonly isPlaying: boolean;
  /** Quick play may send a player here. */
  readonly hasSpace: boolean;
}

export interface Rating {
  readonly name: string;
  readonly rating: number;
  readonly played: number;
  readonly won: number;
}

/** What each query answers with. */
export interface Facts extends ClubFacts {
  readonly games: { readonly games: readonly Manifest[] };
  readonly rooms: { readonly rooms: readonly RoomListing[] };
  /** The best, best first, and the asker's own rating wherever it stands. */
  readonly leaderboard: { readonly top: readonly Rating[]; readonly yours: Rating | null };
  readonly record: { readonly sections: readonly Section[] };
  readonly debrief: { readonly sections: readonly Section[] };
  /** A match file, ready to be saved as JSON. */
  readonly export: { readonly file: unknown };
  readonly time: { readonly now: number };
  readonly transfer: { readonly code: string; readonly seconds: number };
  readonly describe: { readonly lines: readonly string[] };
  readonly plan: NightPlan;
  readonly nights: SavedNights;
  readonly packs: { readonly lists: readonly PackList[] };
  readonly recap: { readonly lines: readonly string[] };
}

export type QueryReply<Type extends Query['type'] = Query['type']> =
  | ({ readonly ok: true } & Facts[Type])
  | Refusal;

export interface ServerEvents {
  welcome(welcome: Welcome): void;
  update(update: Update): void;
  /** The connection is being closed for good (`replaced`, `kicked`, `banned`…): do not reconnect. */
  goodbye(reason: Refusal): void;
}

/** The first thing wrong with a message, in words. */
export function malformed(error: z.ZodError): Refusal {
  const [issue] = error.issues;
  const field = issue?.path.length ? `${issue.path.join('.')}: ` : '';
  return {
    ok: false,
    code: 'malformed',
    message: `That message is malformed. ${field}${issue?.message}`,
  };
}
