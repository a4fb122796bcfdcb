import { membersOf, type Night, type SceneMatch, type SceneView } from '@parlor/core/protocol';
import { placesOf } from '@parlor/core/room/descriptions';
import { counted, listed } from '@parlor/core/text';

export const PEDESTALS = 3;

/** A larger crowd is a table from the start, which keeps the viewer's own place in sight. */
const MOST_UNRANKED = 12;

export interface Place {
  readonly rank: number;
  readonly name: string;
  readonly score: string;
  readonly won?: boolean;
}

export interface Rankings {
  readonly title: string;
  readonly places: readonly Place[];
  /** Nobody has a point, so there is no order to show: only who is here. */
  readonly isBlank?: boolean;
}

/** The match's scores where they are public, else the night's points, else the running score. */
export function rankingsOf(room: SceneView): Rankings {
  const { match, night } = room;
  const scores = match && !match.isOver ? matchPlaces(match) : null;
  if (scores) return { title: 'Rankings · match', places: scores };

  if (night && night.played.length > 0) {
    const places = placesOf(night).map(({ rank, name, points }) => ({
      rank,
      name,
      score: String(points),
    }));
    return { title: 'Rankings · night', places };
  }
  const members = membersOf(room).sort((one, other) => other.points - one.points);
  const isBlank = members.length <= MOST_UNRANKED && members.every(({ points }) => points === 0);
  return {
    title: isBlank ? 'Rankings · no points yet' : 'Rankings',
    isBlank,
    places: withRanks(members.map(({ name, points }) => ({ name, score: String(points) }))),
  };
}

export function matchPlaces({
  scores,
  names,
}: Pick<SceneMatch, 'scores' | 'names'>): Place[] | null {
  if (scores.length === 0) return null;
  return withRanks(scores.map(({ seat, score }) => ({ name: names[seat] ?? '', score })));
}

function withRanks(sorted: readonly Omit<Place, 'rank'>[]): Place[] {
  let rank = 0;
  return sorted.map((place, index) => {
    if (place.score !== sorted[index - 1]?.score) rank = index + 1;
    return { ...place, rank };
  });
}

/** Names those who did as well as the last on the podium, and have no pedestal. */
export function tiedOffPodium(night: Night): string | null {
  const tied = placesOf(night)
    .slice(PEDESTALS)
    .filter(({ rank, points }) => rank <= PEDESTALS && points > 0);
  const [first] = tied;
  if (!first) return null;
  const names =
    tied.length > PEDESTALS ? `${tied.length} more` : listed(tied.map(({ name }) => name));
  return `Also on ${counted(first.points, 'point')}: ${names}`;
}
