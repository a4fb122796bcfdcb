/** A store that cannot be used. The message is a sentence with the cause and the cure. */
export class StoreError extends Error {}

/** The store works, but cannot take a value in this batch. Its other commits could land without it. */
export class BadWriteError extends Error {}
