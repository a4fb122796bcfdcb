import { isRefusal, type Refusal } from '@parlor/core';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Launch, LocalDaemon, Platform } from '../../platform.ts';
import { daemonAt, enter, type Arrival, type Destination, type Plan } from '../../enter.ts';

/** How far the player has come from the menu to a connection. */
export type EntrancePage =
  | { readonly at: 'menu' | 'games' | 'reach' | 'address' }
  | { readonly at: 'name' | 'password'; readonly plan: Plan; readonly refusal?: Refusal }
  | { readonly at: 'entering'; readonly plan: Plan }
  | { readonly at: 'failed'; readonly plan: Plan; readonly refusal: Refusal };

export interface Steps {
  readonly step: EntrancePage;
  readonly go: (step: EntrancePage) => void;
  /** Goes on to ask for a name, unless the command line gave one. */
  readonly headFor: (destination: Destination, more?: Pick<Launch, 'room' | 'transfer'>) => void;
}

export function useSteps(
  platform: Platform,
  launch: Launch,
  onEnter: (arrival: Arrival) => void,
): Steps {
  const [step, go] = useState(() => firstStep(platform, launch));
  // A daemon that this program started serves every further try, as after a refused name.
  const started = useRef(new Map<string, LocalDaemon>());

  const tryToEnter = useEffectEvent(async (plan: Plan): Promise<void> => {
    const key = JSON.stringify(plan.destination);
    const daemon = started.current.get(key) ?? (await daemonAt(platform, plan.destination));
    if (isRefusal(daemon)) return go({ at: 'failed', plan, refusal: daemon });
    started.current.set(key, daemon);

    const arrival = await enter(platform, daemon, { ...plan, drawsScenes: true });
    return isRefusal(arrival) ? go(stepAfter(arrival, plan)) : onEnter(arrival);
  });
  useEffect(() => {
    if (step.at === 'entering') void tryToEnter(step.plan);
  }, [step]);

  return {
    step,
    go,
    headFor: (destination, more) =>
      go(stepToward(destination, platform, { ...launch, transfer: undefined, ...more })),
  };
}

function firstStep(platform: Platform, launch: Launch): EntrancePage {
  switch (launch.start) {
    case 'menu':
      return { at: 'menu' };
    case 'connect': {
      const { address, needsNewName, room, password } = launch;
      const destination = { kind: 'join', address } as const;
      if (needsNewName) return { at: 'name', plan: { destination, name: '', room, password } };
      return stepToward(destination, platform, launch);
    }
    case 'host':
      if (!launch.reach) return { at: 'reach' };
      return stepToward({ kind: 'host', reach: launch.reach }, platform, launch);
    case 'play': {
      const name = launch.name ?? platform.preferences.name ?? undefined;
      return stepToward({ kind: 'solo', game: launch.game }, platform, { ...launch, name });
    }
  }
}

function stepToward(destination: Destination, platform: Platform, launch: Launch): EntrancePage {
  const { name, password, room, transfer } = launch;
  const plan = {
    destination,
    name: name ?? platform.preferences.name ?? '',
    password,
    room,
    transfer,
  };
  return { at: name === undefined && transfer === undefined ? 'name' : 'entering', plan };
}

function stepAfter(refusal: Refusal, plan: Plan): EntrancePage {
  switch (refusal.code) {
    case 'name-taken': {
      const name = 'suggestion' in refusal ? String(refusal.suggestion) : plan.name;
      return { at: 'name', plan: { ...plan, name }, refusal };
    }
    case 'bad-name':
      return { at: 'name', plan, refusal };
    case 'password':
      return { at: 'password', plan, refusal: plan.password === undefined ? undefined : refusal };
    default:
      return { at: 'failed', plan, refusal };
  }
}
