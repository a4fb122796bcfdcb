import type { Connection, ConnectOptions } from '@parlor/client';
import { isRefusal, refuse, type Refusal } from '@parlor/core';
import { transferIn } from '@parlor/core/protocol';
import { useEffect, useEffectEvent, useState } from 'react';
import * as z from 'zod';
import { recall, remember } from '../browser/storage.ts';

/** How long a page that has never been connected waits between tries. */
export const RETRY_MS = 2000;

const NOT_LOADED = refuse(
  'not-loaded',
  "Cannot reach the game. Check that you are on the host's network, then reload this page.",
);

const identitySchema = z.object({
  name: z.string(),
  token: z.string(),
  password: z.string().optional(),
});

export type Credentials = Pick<ConnectOptions, 'name' | 'token' | 'password' | 'transfer'>;

/** A room that would not let the player in, and why. */
export interface RefusedRoom {
  readonly room: string;
  readonly refusal: Refusal;
}

export interface Arrival {
  readonly connection: Connection;
  readonly refused: RefusedRoom | null;
}

/** How far the player has come from the link to a connection. */
export type EntrancePage =
  | { readonly at: 'returning' }
  | { readonly at: 'form'; readonly refusal?: Refusal }
  | { readonly at: 'in'; readonly arrival: Arrival };

export interface SignIn {
  readonly step: EntrancePage;
  readonly room: string | null;
  /** What was last tried, or what this browser remembers. */
  readonly credentials: Credentials;
  readonly isBusy: boolean;
  readonly submit: (credentials: Credentials) => void;
  /** Takes the seat back from wherever it went. */
  readonly resume: () => void;
  /** Asks for a name again, and then goes to `room`. */
  readonly rename: (room: string | null) => void;
}

export function knownPassword(): string | undefined {
  return knownPlayer()?.password;
}

/** Who this browser plays as. It keeps one identity, so another device's would take its place. */
export function knownPlayer(): z.infer<typeof identitySchema> | null {
  return recall('identity', identitySchema) ?? null;
}

function firstCredentials(): Credentials {
  const transfer = transferIn(location.hash);
  if (transfer !== location.hash) return { transfer, password: knownPassword() };
  return knownPlayer() ?? {};
}

/** The sockets and the client are fetched after the first screen, which needs neither. */
async function connectWith(credentials: Credentials): Promise<Connection | Refusal> {
  const loaded = await import('../browser/connect.ts').catch(() => null);
  return loaded ? loaded.connectPage(credentials) : NOT_LOADED;
}

async function joinLinked(
  connection: Connection,
  room: string | null,
): Promise<RefusedRoom | null> {
  const current = connection.snapshot.room;
  if (room === null || room === current?.name || room === current?.invitation) return null;

  const reply = await connection.send({ type: 'join', room });
  return reply.ok ? null : { room, refusal: reply };
}

/** Someone whom this browser knows goes straight back in. Anyone else is asked for a name. */
export function useSignIn(linkedRoom: string | null): SignIn {
  const [room, setRoom] = useState(linkedRoom);
  const [credentials, setCredentials] = useState(firstCredentials);
  const isKnown =
    credentials.token !== undefined || (credentials.transfer !== undefined && !knownPlayer());
  const [step, setStep] = useState<EntrancePage>({ at: isKnown ? 'returning' : 'form' });
  const [isBusy, setBusy] = useState(false);

  async function enter(tried: Credentials): Promise<Refusal | null> {
    const connection = await connectWith(tried);
    if (isRefusal(connection)) return connection;

    const identity = { name: connection.snapshot.you.name, token: connection.token };
    remember('identity', { ...identity, password: tried.password });
    const refused = await joinLinked(connection, room);
    setCredentials({ ...identity, password: tried.password });
    setRoom(null);
    setStep({ at: 'in', arrival: { connection, refused } });
    return null;
  }

  async function submit(tried: Credentials): Promise<void> {
    setCredentials(tried);
    setBusy(true);
    const refusal = await enter(tried);
    setBusy(false);
    if (refusal) setStep({ at: 'form', refusal });
  }

  const comeBack = useEffectEvent(() => void submit(credentials));
  const isWaiting = isKnown && step.at === 'form' && step.refusal?.code === 'unreachable';
  useEffect(() => {
    if (step.at !== 'returning' && !isWaiting) return undefined;
    const timer = setTimeout(comeBack, isWaiting ? RETRY_MS : 0);
    return () => clearTimeout(timer);
  }, [step, isWaiting]);

  return {
    step,
    room,
    credentials,
    isBusy,
    submit: (tried) => void (isBusy || submit(tried)),
    resume() {
      // Another tab may have signed in anew.
      setCredentials(knownPlayer() ?? credentials);
      setStep({ at: 'returning' });
    },
    rename(next) {
      setRoom(next);
      if (step.at === 'in') step.arrival.connection.close();
      setStep({ at: 'form' });
    },
  };
}
