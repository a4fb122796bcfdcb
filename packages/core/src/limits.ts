/** Limits on what players write and on the size of a room. Lengths count code points. */
export const MAX_NAME_LENGTH = 20;
export const MAX_ROOM_NAME_LENGTH = 32;
export const MAX_CHAT_LENGTH = 500;
export const MAX_MEMBERS = 1000;
export const MAX_BOTS = 50;
export const MAX_PLAYLIST_LENGTH = 20;
export const MAX_SAVED_NIGHTS = 20;
export const MAX_PICKED_PACKS = 20;
export const MAX_PACK_NAME_LENGTH = 200;
/** What members add to the games' lists: in a room, from one member, and in one field. */
export const MAX_OWN_ITEMS = 500;
export const MAX_OWN_ITEMS_EACH = 50;
export const MAX_ITEM_LENGTH = 200;
/** How many of the questions and prompts that it has had a room remembers. */
export const MAX_USED_MARKS = 10_000;

/** How many of the lines that were addressed to a player they get back on every connect. */
export const HISTORY_LINES = 200;
export const MAX_ADDED_SECONDS = 600;

/** What one member may keep about a match: lines of notes, and the letters of a mark on a player. */
export const MAX_NOTES = 40;
export const MAX_MARK_LENGTH = 12;
