export * from './club.ts';
export { HOSTS_ONLY } from './commands.ts';
export * from './descriptions.ts';
export * from './limits.ts';
export * from './seasons.ts';
