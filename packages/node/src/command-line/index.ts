export * from './flag.ts';
export * from './usage.ts';
