export * from './causes.ts';
export * from './make-folder.ts';
export * from './token-bucket.ts';
