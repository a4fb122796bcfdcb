export * from './compare.ts';
export * from './patch.ts';
export * from './repeats.ts';
export * from './terse.ts';

export type Json =
  | string
  | number
  | boolean
  | null
  | readonly Json[]
  | { readonly [key: string]: Json };
