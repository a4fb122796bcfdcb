export * from './autoplay.ts';
export * from './match.ts';
export * from './match-file.ts';
export * from './parse-match-file.ts';
export * from './replay.ts';
export { type Frame } from './retrace.ts';
export * from './simulate.ts';
