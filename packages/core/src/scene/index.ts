export * from './blocks.ts';
export * from './builders.ts';
export * from './reading.ts';
export * from './schema.ts';
