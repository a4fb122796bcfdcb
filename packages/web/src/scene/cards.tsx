import { named, type Card, type CardsBlock } from '@parlor/core/scene';
import type { ReactNode } from 'react';
import { groupFill } from '../widgets/colours.ts';
import { Icon } from '../widgets/icon.tsx';
import { useTint } from './context.ts';
import { Item, Paced, Phrases, SeatAvatar } from './parts.tsx';

/** More cards than this go two abreast on a phone, so that all stay in sight. */
const FEW_CARDS = 4;

export function Cards({ block: { cards } }: { block: CardsBlock }): ReactNode {
  return (
    <div className="cards" data-many={cards.length > FEW_CARDS}>
      {cards.map((card, index) => (
        <Paced key={index} showAt={card.showAt} className="card-place" style={groupFill(index)}>
          <CardFace card={card} />
        </Paced>
      ))}
    </div>
  );
}

function CardFace({ card }: { card: Card }): ReactNode {
  const { text, authors = [], source, verdict, chosenBy = [], isChosen } = card;
  return (
    <Item item={card} className="card" style={useTint()(card)} data-chosen={isChosen}>
      <strong dir="auto">
        {isChosen && <Icon name="check" />}
        {text}
      </strong>
      {isChosen && <span className="unseen">your pick</span>}
      {(authors.length > 0 || source) && (
        <span className="card-note">
          {authors.map((seat) => (
            <SeatAvatar key={seat} seat={seat} face={chosenBy.length > 0 ? 'happy' : 'calm'} />
          ))}{' '}
          <Phrases words={authors.length > 0 ? ['by ', ...named(authors)] : source} />
        </span>
      )}
      {(verdict || chosenBy.length > 0) && (
        <span className="card-note">
          <Phrases words={verdict} /> <Phrases words={named(chosenBy)} />
        </span>
      )}
    </Item>
  );
}
