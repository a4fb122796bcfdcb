export * from './dialects.ts';
export * from './table.ts';
