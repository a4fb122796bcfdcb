export * from './load-games.ts';
