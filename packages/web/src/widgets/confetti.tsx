import type { ReactNode } from 'react';
import { groupFill } from './colours.ts';

const PIECES = 40;

/** Multiples of an irrational number spread evenly from 0 to 1, and look like chance. */
function scatter(index: number, stride: number): number {
  return (index * stride) % 1;
}

export function Confetti(): ReactNode {
  return (
    <div className="confetti" aria-hidden>
      {Array.from({ length: PIECES }, (_, index) => (
        <i
          key={index}
          style={{
            ...groupFill(index),
            '--across': scatter(index, Math.SQRT2),
            '--late': scatter(index * index, Math.PI),
          }}
        />
      ))}
    </div>
  );
}
