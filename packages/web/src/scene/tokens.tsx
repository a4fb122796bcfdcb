import { tokensOf, type Token, type TokensBlock } from '@parlor/core/scene';
import type { ReactNode } from 'react';
import { useScene, useTint } from './context.ts';
import { Item } from './parts.tsx';

/** Where each face has its pips, on a grid of three by three counted from 0. */
const PIPS = new Map([
  ['1', [4]],
  ['2', [2, 6]],
  ['3', [2, 4, 6]],
  ['4', [0, 2, 6, 8]],
  ['5', [0, 2, 4, 6, 8]],
  ['6', [0, 2, 3, 5, 6, 8]],
]);

export function Tokens({ block }: { block: TokensBlock }): ReactNode {
  const { kind = 'plain' } = block;
  const Shape = { plain: Chip, history: Chip, rolls: Die, notes: Note, buttons: TokenButton }[kind];
  const tokens = tokensOf(block).map((token, index) => (
    <Shape key={`${index} ${token.label}`} token={token} />
  ));
  return (
    <div className={`tokens tokens-${kind}`}>
      {kind === 'notes' && <small>Your notes: touch one to strike it out</small>}
      {kind === 'history' ? tokens.reverse() : tokens}
    </div>
  );
}

function Chip({ token }: { token: Token }): ReactNode {
  return (
    <Item item={token} className="chip" style={useTint()(token)} data-lit={token.isLit}>
      {token.label}
    </Item>
  );
}

function Die({ token }: { token: Token }): ReactNode {
  const pips = PIPS.get(token.label);
  return (
    <Item item={token} className="die" style={useTint()(token)} data-lit={token.isLit}>
      {pips && (
        <svg viewBox="-1 -1 4 4" aria-hidden>
          {pips.map((pip) => (
            <circle key={pip} cx={pip % 3} cy={Math.floor(pip / 3)} r="0.38" />
          ))}
        </svg>
      )}
      <span className={pips ? 'unseen' : undefined}>{token.label}</span>
    </Item>
  );
}

function Note({ token: { label } }: { token: Token }): ReactNode {
  const { struck, strike } = useScene();
  return (
    <button
      type="button"
      className="note"
      aria-label={`Strike out ${label}`}
      aria-pressed={struck.includes(label)}
      onClick={() => strike(label)}
    >
      {label}
    </button>
  );
}

export function TokenButton({ token }: { token: Token }): ReactNode {
  const chooser = useScene().chooser(token);
  return (
    <button
      type="button"
      className="button primary"
      style={useTint()(token)}
      data-lit={token.isLit}
      disabled={!chooser}
      {...chooser}
    >
      {token.label}
    </button>
  );
}
