/** Limits on what players write and on the size of a room. Lengths count code points. */
export const MAX_NAME_LENGTH = 20;
export const MAX_ROOM_NAME_LENGTH = 32;
export const MAX_CHAT_LENGTH = 500;
export const MAX_MEMBERS = 1000;
export const MAX_BOTS = 50;
export const MAX_PLAYLIST_LENGTH = 20;

/** How many of the lines that were addressed to a player they get back on every connect. */
export const HISTORY_LINES = 200;
export const MAX_ADDED_SECONDS = 600;
