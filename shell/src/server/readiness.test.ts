import { jest } from '@jest/globals';
import { releaseProblems } from './readiness';
import { createComposer } from './releases/composer';
import { createReleaseCache } from './releases/release-cache';

const PAGES = { home: '/', till: '/checkout', loyalty: '/points' };
const registry: any = {
  remotes: Object.entries(PAGES).map(([remote, path]) => ({
    remote,
    live: { release: remote, description: { remote, routes: [{ path }] } },
  })),
};

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

test.each([
  ['home', ["home's release home does not load. Its files are missing"]],
  ['till', ["till's release till does not load. Its files are missing"]],
  ['loyalty', []],
])('with the files of %s lost, a shell reports %j until they are back', async (name, problems) => {
  let lost = name;
  const load = async ({ release }) => {
    if (release === lost) throw new Error('Its files are missing');
    return 'code';
  };
  const composer = createComposer(createReleaseCache(load, () => {}));
  const read = async () => {
    for (let second = 0; second < 5; second += 1) {
      composer.update(registry);
      await jest.advanceTimersByTimeAsync(1000);
    }
    return releaseProblems(composer);
  };

  expect(releaseProblems(composer)).toHaveLength(1);
  expect(await read()).toEqual(problems);
  lost = '';
  expect(await read()).toEqual([]);
});
