export * from './connect.ts';
export type * from './connection.ts';
export type * from './environment.ts';
export * from './games.ts';
export { readGames } from './incoming.ts';
export * from './solo.ts';
