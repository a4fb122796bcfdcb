export * from './ansi.ts';
export * from './big-text.ts';
export * from './marks.ts';
export * from './measure.ts';
export * from './picture.ts';
export * from './qr-code.ts';
export * from './row.ts';
export * from './span.ts';
