export const MAX_CLUBS = 20_000;
export const MAX_CLUBS_PER_PLAYER = 20;
export const MAX_CLUB_MEMBERS = 100;
export const MAX_BARRED = 100;
export const MAX_SEASONS = 200;

/** The latest matches stay in the history, and the latest of those keep their replays. */
export const MATCHES_KEPT = 10_000;
export const REPLAYS_KEPT = 1000;
export const HISTORY_PAGE = 10;
