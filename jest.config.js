import { availableParallelism } from 'node:os';

/** Suites that need more than Node. `SUITE=cluster` runs `*.cluster.test.ts`; commas name several. */
const SUITES = ['cluster', 'openssh', 'install', 'browser'];
const chosen = process.env.SUITE?.split(',').filter(Boolean) ?? [];

export default {
  roots: ['<rootDir>/packages', '<rootDir>/scripts'],
  testMatch:
    chosen.length > 0 ? chosen.map((suite) => `**/*.${suite}.test.ts`) : ['**/*.test.ts?(x)'],
  testPathIgnorePatterns: [
    '/node_modules/',
    ...SUITES.filter((other) => !chosen.includes(other)).map((other) => `\\.${other}\\.test\\.ts$`),
  ],
  modulePathIgnorePatterns: ['<rootDir>/packages/[^/]+/dist/'],
  testEnvironment: '<rootDir>/scripts/jest-environment.js',
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  transform: {
    '\\.tsx?$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2023',
          experimental: { keepImportAttributes: true },
          transform: { react: { runtime: 'automatic' } },
        },
      },
    ],
  },
  // Many tests wait on other processes, so even two cores keep two workers busy.
  maxWorkers: Math.min(8, Math.max(2, availableParallelism() - 1)),
  workerIdleMemoryLimit: '1GB',
  testTimeout: 60_000,
};
