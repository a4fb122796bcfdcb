// Which lines a screen shows, and what it holds back.
import { hasCode, isRepeatedOnScreen, type Line, type SceneView } from '@parlor/core/protocol';
import { revealEnd } from '@parlor/core/scene';

/** A deal's seal or its seed. */
export function isProof(line: Line): boolean {
  return hasCode(line, 'seal', 'seed');
}

/** The menu has the seals and the lobby's prompt has the offer to start, so the chat has neither. */
export function belongsInChat(line: Line): boolean {
  return !isRepeatedOnScreen(line) && !isProof(line) && !hasCode(line, 'ready');
}

/** The lines as a neighbour may see them. Whispers are where roles get told, so `cover` replaces them. */
export function maskedLines(lines: readonly Line[], cover: string): Line[] {
  return lines
    .filter(({ isSecret }) => !isSecret)
    .map((line) => (line.kind === 'whisper' ? { ...line, text: cover } : line));
}

/** Whether part of the scene has yet to show. `now` is room time. */
export function isRevealing({ match }: SceneView, now: number): boolean {
  return now < (revealEnd(match?.scene ?? []) ?? -Infinity);
}

/** The lines without those that tell the reveal under way, which all came together. */
export function linesBeforeReveal(lines: readonly Line[]): readonly Line[] {
  const last = lines.findLastIndex((line) => hasCode(line, 'reveal', 'seal'));
  const first = lines.findLastIndex((line, index) => index <= last && !hasCode(line, 'reveal')) + 1;
  return lines.toSpliced(first, last + 1 - first);
}

/** The view with the scores of an `earlier` one, or with none for someone who came in mid-reveal. */
export function viewBeforeReveal(room: SceneView, earlier: SceneView | null): SceneView {
  const scores = earlier?.match?.scores ?? [];
  return { ...room, match: room.match && { ...room.match, scores } };
}
