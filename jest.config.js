import { availableParallelism } from 'node:os';

/** Suites that need more than Node. `SUITE=cluster` runs `*.cluster.test.ts`, and so on. */
const SUITES = ['cluster', 'openssh', 'install', 'browser'];
const suite = process.env.SUITE;

export default {
  roots: ['<rootDir>/packages', '<rootDir>/scripts'],
  testMatch: [suite ? `**/*.${suite}.test.ts` : '**/*.test.ts?(x)'],
  testPathIgnorePatterns: [
    '/node_modules/',
    ...SUITES.filter((other) => other !== suite).map((other) => `\\.${other}\\.test\\.ts$`),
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
