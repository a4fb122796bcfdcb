/** What each key measures, and the most that it should be. */
export const TARGETS = {
  cpuVsBoardgameio: { most: 0.7, what: 'server CPU a move, against in-memory boardgame.io' },
  pacedCpuVsBoardgameio: { most: 1, what: 'the same at 300 moves a second' },
  cpuVsSocketio: { most: 2.2, what: 'server CPU a move, against bare socket.io' },
  bytesPerMove: { most: 400, what: 'both directions, all three players' },
  p99VsBoardgameio: { most: 1, what: 'reply time at 300 moves a second' },
  p99VsFlush: { most: 3, what: 'the same, against a bare write and flush, or 1 ms if more' },
  oneRoomVsMany: { most: 1.5, what: '40 players in one room, against twenty; flushes take 20 ms' },
  returnGrowthTenfold: { most: 2, what: 'CPU a returning player in a room of 1,000, against 100' },
  kibPerPlayer: { most: 34, what: 'memory, at 3,000 players' },
  idleCpuPercent: { most: 1.5, what: '3,000 players seated and thinking' },
  cpuGrowthTenfold: { most: 1.25, what: 'CPU a move with 1,000 rooms, against 100' },
  bingoGrowthTenfold: { most: 2, what: 'CPU a mark in one room of 500, against 50' },
  historyGrowth: { most: 1.25, what: 'start-up with 100,000 matches stored, against none' },
  clubStartGrowth: { most: 1.25, what: 'start-up with 10,000 idle clubs, against none' },
  clubTimers: { most: 0, what: 'timers that 10,000 idle clubs add' },
  seasonGrowthTenfold: { most: 2, what: 'CPU for SEASON after 10,000 matches, against 1,000' },
  historyPageGrowthTenfold: { most: 2, what: 'the same for a page of HISTORY' },
  firstFrameVsNode: { most: 6, what: "the TUI's first frame, against node -e 0" },
  keyBytes: { most: 100, what: 'bytes written for a typed key at 120×40' },
  chatGrowth: { most: 1.5, what: "the TUI's CPU a chat line after 1,000 lines, against none" },
} as const;

export type Key = keyof typeof TARGETS;

/** The measurements behind the keys: by what was measured, and then by quantity. */
export type Details = Record<string, Record<string, number>>;

/** One measurement, which yields these keys. */
export interface Trial<Keys extends Key = Key> {
  readonly name: string;
  readonly keys: readonly Keys[];
  run(): Promise<{ readonly figures: Record<Keys, number>; readonly details: Details }>;
}

export function trial<Keys extends Key>(definition: Trial<Keys>): Trial<Keys> {
  return definition;
}

export function isKey(word: string): word is Key {
  return Object.hasOwn(TARGETS, word);
}
