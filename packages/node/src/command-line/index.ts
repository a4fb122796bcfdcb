export * from './flag.ts';
export * from './usage.ts';
export type { Arguments } from './read-arguments.ts';
