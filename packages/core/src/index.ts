export * from './game.ts';
export * from './limits.ts';
export * from './options.ts';
export * from './prompt.ts';
export * from './refusal.ts';
export * from './rules-fault.ts';
export * from './schema.ts';
export * from './standings.ts';
export * from './step.ts';
export * from './supply.ts';

// Names that a release exported. They stay for the programs that use them.
export { promptViewOf as questionOf, type PromptView as Question } from './prompt.ts';
