export * from './clubs.ts';
export * from './commands.ts';
export * from './links.ts';
export * from './messages.ts';
export * from './nights.ts';
export * from './reading.ts';
export * from './scene-view.ts';
export * from './terse.ts';
export * from './view.ts';

// Names that a release exported. They stay for the programs that use them.
export type { GameNight as Night } from './view.ts';
