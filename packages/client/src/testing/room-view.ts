import type { SceneView } from '@parlor/core/protocol';

/** A room in which `ann` (id `a`) sits alone. */
export function roomView(changes: Partial<SceneView> = {}): SceneView {
  const ann = { name: 'ann', isBot: false, isAway: false, arrival: 0, ticket: 0, points: 0 };
  return {
    name: 'den',
    invitation: null,
    host: 'a',
    isInformal: false,
    members: { a: { ...ann, place: 'queued' } },
    game: null,
    options: {},
    clock: { offset: 0, pausedAt: null },
    countdown: null,
    match: null,
    results: null,
    night: null,
    prompt: null,
    heardBy: 'everyone',
    muted: [],
    table: null,
    preview: null,
    isChannelSecret: false,
    audience: 'everyone',
    ...changes,
  };
}
