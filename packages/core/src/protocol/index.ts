export * from './commands.ts';
export * from './messages.ts';
export * from './reading.ts';
export * from './scene-view.ts';
export * from './terse.ts';
export * from './view.ts';
