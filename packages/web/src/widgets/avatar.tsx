import type { ReactNode } from 'react';
import { usePlayerFill } from './colours.ts';

/** Outlines on a grid of 48. A player's name picks one, so shape tells players apart as colour does. */
const BODIES = [
  'M24 8c12 0 19 8 19 19s-7 17-19 17S5 38 5 27 12 8 24 8z',
  'M7 5l10 6q7-2 14 0l10-6q3 12 2 23c0 10-7 16-19 16S5 38 5 28Q4 17 7 5z',
  'M24 3c6 6 19 13 19 25 0 10-8 16-19 16S5 38 5 28C5 16 18 9 24 3z',
  'M8 18a7 7 0 1 1 10-8q6-2 12 0a7 7 0 1 1 10 8q3 4 3 10c0 10-7 16-19 16S5 38 5 28q0-6 3-10z',
  'M24 6c11 0 18 8 18 19v19l-6-3-6 4-6-4-6 4-6-4-6 3V25C6 14 13 6 24 6z',
  'M11 15C8 0 21 0 21 11h6c0-11 13-11 10 4q6 5 6 13c0 10-7 16-19 16S5 38 5 28q0-8 6-13z',
];
const ROBOT = 'M14 12h8V9a4 4 0 1 1 4 0v3h8q8 0 8 8v16q0 8-8 8H14q-8 0-8-8V20q0-8 8-8z';

const OPEN_EYES = 'M17 24v3M31 24v3';
const FACES = {
  calm: `${OPEN_EYES}M20 33q4 4 8 0`,
  thinking: 'M19 21v3M33 21v3M22 34l6-1',
  happy: 'M14 26q3-5 6 0M28 26q3-5 6 0M19 32h10q-5 9-10 0z',
  alarmed: `${OPEN_EYES}M13 20l6-2M35 20l-6-2M24 33a2 2.5 0 1 0 .1 0`,
  asleep: 'M14 26q3 3 6 0M28 26q3 3 6 0M23 34h2',
  out: 'M14 23l5 5m0-5-5 5M29 23l5 5m0-5-5 5M20 35h8',
} as const;

export type Face = keyof typeof FACES;

function bodyOf(name: string): string | undefined {
  const sum = Array.from(name).reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  return BODIES[sum % BODIES.length];
}

interface AvatarProps {
  readonly name: string;
  readonly face?: Face;
  readonly isBot?: boolean;
}

export function Avatar({ name, face = 'calm', isBot }: AvatarProps): ReactNode {
  const fillOf = usePlayerFill();
  return (
    <svg className="avatar" data-face={face} style={fillOf(name)} viewBox="0 0 48 48" aria-hidden>
      <path className="avatar-body" d={isBot ? ROBOT : bodyOf(name)} />
      <path className="avatar-face" d={FACES[face]} />
    </svg>
  );
}

/** A player's name in their colour. `bdi` keeps a right-to-left name from turning what follows. */
export function Name({ name }: { name: string }): ReactNode {
  const fillOf = usePlayerFill();
  return (
    <bdi className="name" style={fillOf(name)}>
      {name}
    </bdi>
  );
}
