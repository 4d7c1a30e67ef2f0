import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

const swc = (parser, options) => [
  require.resolve('@swc/jest'),
  {
    ...options,
    jsc: { target: 'es2022', parser, transform: { react: { runtime: 'automatic' } } },
  },
];

const ASSETS = `\\.(css|md|${require('../asset-types.json').join('|')})$`;

const transform = {
  '\\.tsx?$': swc({ syntax: 'typescript', tsx: true }),
  [ASSETS]: require.resolve('./asset-transform.js'),
  '\\.po$': require.resolve('./po-transform.js'),
};

// Tests run as ES modules, as the built programs do, so `jest` is imported from '@jest/globals'.
const common = (folder, displayName) => ({
  displayName,
  roots: [`<rootDir>/${folder}`],
  testMatch: ['**/*.test.{ts,tsx}'],
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  transform,
  transformIgnorePatterns: ['/node_modules/.*\\.[cm]?js$'],
  modulePathIgnorePatterns: ['/dist/'],
});

export const nodeProject = (folder, displayName = folder, setupFiles = []) => ({
  ...common(folder, displayName),
  testEnvironment: '<rootDir>/tools/build/jest/node-environment.js',
  setupFilesAfterEnv: ['<rootDir>/tools/build/jest/seed-properties.js', ...setupFiles],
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

/** For a remote in a project of its own. Dependencies are compiled, so they mix as in a build. */
export const remoteProject = () => ({
  roots: ['<rootDir>/src'],
  testMatch: ['**/*.test.{ts,tsx,js,jsx}'],
  testTimeout: 20_000,
  transform: {
    ...transform,
    '\\.([cm]?js|jsx)$': swc({ syntax: 'ecmascript', jsx: true }, { isModule: 'unknown' }),
  },
  // Jest's own packages, and the largest of those that are known to be CommonJS.
  transformIgnorePatterns: [
    '/node_modules/(@jest|jest-[^/]+|jsdom|react|react-dom|@testing-library|aria-query)/',
  ],
  resolver: require.resolve('./resolver.cjs'),
  testEnvironment: require.resolve('./browser-environment.js'),
  setupFilesAfterEnv: [require.resolve('./browser-setup.js')],
});
