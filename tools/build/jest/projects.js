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

export const nodeProject = (folder, displayName = folder) => ({
  ...common(folder, displayName),
  testEnvironment: '<rootDir>/tools/build/jest/node-environment.js',
  setupFilesAfterEnv: ['<rootDir>/tools/build/jest/seed-properties.js'],
});

// Fake timers, coverage and a watcher's second run reach only the code that is in the sandbox.
const WITH_FAKE_TIMERS = ['**/catalog.test.ts', '**/concurrency-limit.test.ts'];
const needsSandbox = process.argv.some((word) => /^--(coverage|watch)/.test(word));
const NOT_TEST_CODE = '^(?!.*(/testing/|\\.test\\.)).*\\.ts$';

/** The API's tests. Most share one copy of its modules for each worker. */
export function apiProjects() {
  const sandboxed = nodeProject('api');
  sandboxed.setupFilesAfterEnv.unshift(require.resolve('./native-modules.js'));
  if (needsSandbox) return [sandboxed];
  return [
    {
      ...sandboxed,
      testMatch: [...sandboxed.testMatch, ...WITH_FAKE_TIMERS.map((files) => `!${files}`)],
      testEnvironmentOptions: { sharesModules: true },
      transform: { [NOT_TEST_CODE]: require.resolve('./shared-source-transform.js'), ...transform },
    },
    { ...sandboxed, displayName: 'api-timers', testMatch: WITH_FAKE_TIMERS },
  ];
}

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
