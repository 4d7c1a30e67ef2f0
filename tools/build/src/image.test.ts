import { readFile } from 'node:fs/promises';

/** Node 20 has had no security fixes since April 2026. */
const OLDEST_SUPPORTED = 22;

test('the image is built and run on one Node that is still supported', async () => {
  const dockerfile = await readFile(new URL('../../../Dockerfile', import.meta.url), 'utf8');
  const [builds, runs] = [...dockerfile.matchAll(/^FROM node:(\d+)/gm)].map(([, major]) => +major);
  expect(runs).toBe(builds);
  expect(runs).toBeGreaterThanOrEqual(OLDEST_SUPPORTED);
});
