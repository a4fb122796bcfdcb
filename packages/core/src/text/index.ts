export * from './answers.ts';
export * from './clean.ts';
export * from './flags.ts';
export * from './names.ts';
export * from './wording.ts';
export * from './qr.ts';
