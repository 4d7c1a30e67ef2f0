const swc = [
  '@swc/jest',
  {
    jsc: {
      target: 'es2022',
      parser: { syntax: 'typescript', tsx: true },
      transform: { react: { runtime: 'automatic' } },
    },
  },
];

// Tests run as ES modules, as the built programs do, so `jest` is imported from '@jest/globals'.
const common = (folder, displayName) => ({
  displayName,
  roots: [`<rootDir>/${folder}`],
  testMatch: ['**/*.test.{ts,tsx}'],
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  transform: { '\\.tsx?$': swc },
  modulePathIgnorePatterns: ['/dist/'],
});

export const nodeProject = (folder, displayName = folder) => ({
  ...common(folder, displayName),
  testEnvironment: '<rootDir>/tools/build/jest/node-environment.js',
  setupFilesAfterEnv: ['<rootDir>/tools/build/jest/seed-properties.js'],
});

export const browserProject = (folder, { except } = {}) => ({
  ...common(folder, folder),
  testPathIgnorePatterns: ['/node_modules/', ...(except ? [`<rootDir>/${except}`] : [])],
  testEnvironment: '<rootDir>/tools/build/jest/browser-environment.js',
  setupFilesAfterEnv: [
    '<rootDir>/tools/build/jest/seed-properties.js',
    '<rootDir>/tools/build/jest/browser-setup.js',
  ],
});
