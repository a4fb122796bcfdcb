export * from './load-games.ts';
export { isGameId } from './shapes.ts';
