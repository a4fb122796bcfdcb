// All that a game needs of Parlor. Games from outside import it as `game-daemon/sdk`.
export * from '../game.ts';
export type { Json } from '../json/index.ts';
export { seconds } from '../options.ts';
export type { OptionSpec, OptionSpecs, OptionValues } from '../options.ts';
export type { Answer, Choice, Offer, Prompt } from '../prompt.ts';
export type { Rng } from '../random/index.ts';
export * from '../refusal.ts';
export * from '../scene/blocks.ts';
export * from '../scene/builders.ts';
export { schemaOf, type Schema } from '../schema.ts';
export * from '../standings.ts';
export * from '../step.ts';
export { markOf } from '../supply.ts';
export type { PromptCard, QuestionCard, Supplier } from '../supply.ts';
export { conformanceOf } from '../testing/conformance.ts';
export type { Kit } from '../testing/kit.ts';
export { TestTable, type TestTableSetup } from '../testing/table.ts';
export { counted, listed, waitingFor } from '../text/index.ts';
