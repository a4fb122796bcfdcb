import type { Rankings } from '@parlor/client';
import { memo, type ReactNode } from 'react';
import { dim, inside } from '../drawing/index.ts';
import type { Size } from '../terminal/terminal.ts';
import { Pane } from '../widgets/pane.tsx';
import { rankingsPicture } from './rankings.ts';

interface RankingsPaneProps {
  readonly size: Size;
  readonly rankings: Rankings;
  readonly you: string;
  readonly note?: string;
}

export const RankingsPane = memo(function RankingsPane(props: RankingsPaneProps): ReactNode {
  const { size, rankings, you, note } = props;
  const picture = rankingsPicture(rankings, you, inside(size));
  return <Pane title={rankings.title} size={size} note={note && dim(note)} picture={picture} />;
});
