import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: '.',
  testMatch: '{journeys,composition}/**/*.spec.ts',
  outputDir: '.results',
  globalSetup: './fixtures/prepare-data.ts',
  // Each worker has a shop and a browser of its own, which between them keep most of a core busy.
  // One more than there are cores uses the time that tests spend waiting.
  workers: Math.min(availableParallelism() + 1, 4),
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  // Only there to end a test that hangs, so they have room for a slow, busy machine.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    // Most shoppers are on phones.
    viewport: { width: 390, height: 844 },
    locale: 'en-AE',
    timezoneId: 'Asia/Dubai',
    reducedMotion: 'reduce',
    actionTimeout: 40_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH || undefined,
      args: [
        // No name but this machine's resolves, so no test can reach an outside host.
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
        // A test's page is closed before optimised code has repaid its compiling.
        '--js-flags=--no-turbofan --no-maglev',
      ],
    },
  },
});
