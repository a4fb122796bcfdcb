import { foldName, numberedName, readingsOf } from '../text/index.ts';
import type { Room } from './room.ts';

const BOT_NAMES = (
  'Sprocket Widget Gizmo Dynamo Pixel Tinker Rivet Cobalt Fizz Juno Kettle Marble Noodle Orbit ' +
  'Quill Velcro Biscuit Zephyr Hopper Lantern'
).split(' ');

/** A name that no member or seat has, nor this newcomer. */
export function freeBotName(room: Room, newcomer = ''): string {
  const members = Object.values(room.members).map(({ name }) => name);
  const names = [newcomer, ...members, ...(room.running?.opening.names ?? [])];
  const taken = new Set(names.flatMap(readingsOf));
  for (let round = 1; ; round++) {
    const candidates = BOT_NAMES.map((name) => (round === 1 ? name : numberedName(name, round)));
    const free = candidates.find((name) => !taken.has(foldName(name)));
    if (free) return free;
  }
}
