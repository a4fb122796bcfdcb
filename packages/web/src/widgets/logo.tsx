import type { ReactNode } from 'react';
import { groupFill } from './colours.ts';

export function Logo(): ReactNode {
  return (
    <h1 className="logo" aria-label="Parlor">
      {Array.from('Parlor', (letter, index) => (
        <span key={index} style={{ ...groupFill(index), '--index': index }} aria-hidden>
          {letter}
        </span>
      ))}
    </h1>
  );
}
