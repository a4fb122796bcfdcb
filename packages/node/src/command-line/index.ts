export * from './flag.ts';
export * from './read-arguments.ts';
export * from './usage.ts';
