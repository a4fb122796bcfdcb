import type { ListedGame } from '@parlor/client';
import { isRefusal } from '@parlor/core';
import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { BLANK, centredText, dim, feedbackRows, inside, wrapped } from '../../drawing/index.ts';
import { useScope } from '../../keys/input.tsx';
import type { Launch, Platform } from '../../platform.ts';
import type { Size } from '../../terminal/terminal.ts';
import type { Arrival, Destination } from '../../enter.ts';
import { ListPane, type Item } from '../../widgets/list-pane.tsx';
import { Pane } from '../../widgets/pane.tsx';
import { gameItems } from '../game-items.ts';
import { WithHelp } from '../with-help.tsx';
import {
  AddressCard,
  NameCard,
  PasswordCard,
  type CardProps,
  type PlanCardProps,
} from './forms.tsx';
import { Front } from './front.tsx';
import { useSteps } from './steps.ts';

interface EntranceProps {
  readonly size: Size;
  readonly platform: Platform;
  readonly launch: Launch;
  readonly onEnter: (arrival: Arrival) => void;
  readonly onExit: () => void;
}

/** From the menu to a connection: where to, under what name, and with what password. */
export function Entrance({ size, platform, launch, onEnter, onExit }: EntranceProps): ReactNode {
  const steps = useSteps(platform, launch, onEnter);
  const games = useLocalGames(platform);
  const onBack = platform.local ? () => steps.go({ at: 'menu' }) : onExit;
  return (
    <WithHelp size={size}>
      <Front size={size} games={listed(games)}>
        {(card) => (
          <Card
            key={steps.step.at}
            {...steps}
            size={card}
            platform={platform}
            games={games}
            onBack={onBack}
            onExit={onExit}
          />
        )}
      </Front>
    </WithHelp>
  );
}

/** They are asked for after the first frame, so that it does not wait for another program. */
function useLocalGames(platform: Platform): CardProps['games'] {
  const [games, setGames] = useState<CardProps['games']>(null);
  useEffect(() => void platform.games().then(setGames), [platform]);
  return games;
}

function listed(games: CardProps['games']): readonly ListedGame[] {
  return games === null || isRefusal(games) ? [] : games;
}

function Card(props: CardProps): ReactNode {
  const { step, size, onBack } = props;
  switch (step.at) {
    case 'menu':
      return <ListPane isAiry title="Welcome" size={size} items={menuItems(props)} />;
    case 'games':
      return <GamesCard {...props} />;
    case 'reach': {
      const intro = [
        BLANK,
        ...wrapped('Who will join: this machine or the network?', size.columns),
        BLANK,
      ];
      return (
        <ListPane
          title="Host"
          size={size}
          intro={intro}
          items={reachItems(props)}
          onBack={onBack}
        />
      );
    }
    case 'address':
      return <AddressCard {...props} />;
    case 'name':
      return <NameCard {...props} step={step} />;
    case 'password':
      return <PasswordCard {...props} step={step} />;
    case 'entering':
      return <WaitingCard size={size} destination={step.plan.destination} />;
    case 'failed':
      return <FailureCard {...props} step={step} />;
  }
}

function GamesCard({ size, games, headFor, onBack }: CardProps): ReactNode {
  const { router } = useScope();
  // A quick player's next keys are meant for the list.
  useLayoutEffect(() => (games === null ? router.hold() : undefined), [router, games]);

  const items = gameItems(
    listed(games),
    (game) => headFor({ kind: 'solo', game: game.id }),
    ({ blurb }) => ({ help: blurb }),
  );
  const fault = isRefusal(games) ? feedbackRows(games, inside(size).columns) : [];
  const intro = games ? [BLANK, ...fault] : [BLANK, dim('One moment…')];
  return (
    <ListPane title="Play with bots" size={size} intro={intro} items={items} onBack={onBack} />
  );
}

function menuItems({ go, onExit }: CardProps): Item[] {
  return [
    {
      id: 'solo',
      label: 'Play with bots',
      value: 'straight into a match',
      run: () => go({ at: 'games' }),
    },
    {
      id: 'host',
      label: 'Host',
      value: 'start a game night for friends',
      run: () => go({ at: 'reach' }),
    },
    {
      id: 'join',
      label: 'Join',
      value: "go to a friend's game night",
      run: () => go({ at: 'address' }),
    },
    { id: 'exit', label: 'Exit', run: onExit },
  ];
}

function reachItems({ headFor }: CardProps): Item[] {
  return [
    {
      id: 'machine',
      label: 'This machine',
      help: 'Other terminals here, and friends who come through a tunnel.',
      run: () => headFor({ kind: 'host', reach: 'machine' }),
    },
    {
      id: 'network',
      label: 'The network',
      help: 'Anyone who can reach this machine may join.',
      run: () => headFor({ kind: 'host', reach: 'network' }),
    },
  ];
}

function WaitingCard({ size, destination }: { size: Size; destination: Destination }): ReactNode {
  const { columns } = inside(size);
  const text =
    destination.kind === 'join' ? `Connecting to ${destination.address}…` : 'Setting the table…';
  return (
    <Pane
      title="One moment"
      size={size}
      picture={[BLANK, ...centredText(dim(text), columns), BLANK]}
    />
  );
}

function FailureCard({ size, step, platform, go, onBack }: PlanCardProps): ReactNode {
  const intro = [...feedbackRows(step.refusal, inside(size).columns), BLANK];
  const items = [
    { id: 'retry', label: 'Try again', run: () => go({ at: 'entering', plan: step.plan }) },
    { id: 'back', label: platform.local ? 'Back to the menu' : 'Exit', run: onBack },
  ];
  return (
    <ListPane title="That did not work" size={size} intro={intro} items={items} onBack={onBack} />
  );
}
