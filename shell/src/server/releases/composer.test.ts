import { jest } from '@jest/globals';
import { isInCanary } from './canary-share';
import { createComposer } from './composer';
import { createReleaseCache } from './release-cache';

const release = (id: string) => ({ release: id, description: { remote: 'account' } }) as any;
const registry = (live: string, canary?: string, percent = 99.999) => ({
  remotes: [
    {
      remote: 'account',
      live: release(live),
      canary: canary ? { ...release(canary), percent } : null,
    },
  ],
});

function setUp(behaviour: Record<string, 'hangs' | 'fails' | undefined> = {}) {
  const attempts: string[] = [];
  const composer = createComposer(
    createReleaseCache(
      async ({ release: id }) => {
        attempts.push(id);
        if (behaviour[id] === 'fails') throw new Error('broken');
        return behaviour[id] === 'hangs' ? new Promise(() => {}) : 'code';
      },
      () => {},
    ),
  );

  /** Composes a page on the fake clock, and says how long it waited. */
  async function page(previews: any[] = []) {
    const started = Date.now();
    let part: any;
    void composer
      .compose({ browserId: () => 'browser', previews })
      .then(([first]) => (part = first));
    await jest.advanceTimersByTimeAsync(0);
    while (!part) await jest.advanceTimersByTimeAsync(100);
    return {
      serves: part.code && part.release.release,
      insteadOf: part.insteadOf?.release,
      waited: Date.now() - started,
    };
  }

  async function tick(next: any, ms = 0) {
    composer.update(next);
    await jest.advanceTimersByTimeAsync(ms);
  }
  return { composer, attempts, page, tick };
}

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

test('a remote that hangs keeps one page waiting under 2 s and no other, then returns by itself', async () => {
  const behaviour: any = { a: 'hangs' };
  const { page, tick } = setUp(behaviour);
  await tick(registry('a'));

  expect(await page()).toEqual({ serves: undefined, waited: 1500 });
  for (let load = 2; load <= 10; load += 1) {
    await tick(registry('a'), 2000);
    expect(await page()).toEqual({ serves: undefined, waited: 0 });
  }

  behaviour.a = undefined;
  for (let second = 0; second < 20; second += 1) await tick(registry('a'), 1000);
  expect(await page()).toEqual({ serves: 'a', waited: 0 });
});

test('attempts at a failing release back off, however many pages ask for it', async () => {
  const { attempts, page, tick } = setUp({ a: 'fails' });
  for (let step = 0; step < 400; step += 1) {
    await tick(registry('a'), 100);
    await page();
  }
  // At 0, 0.5, 1.5, 3.5, 7.5, 15.5, 25.5 and 35.5 seconds.
  expect(attempts).toHaveLength(8);
});

test.each(['fails', 'hangs'] as const)(
  'the last good release serves when the new one %s',
  async (fault) => {
    const { page, tick } = setUp({ b: fault });
    await tick(registry('a'));
    await tick(registry('b'), 60_000);
    expect(await page()).toEqual({ serves: 'a', waited: 0 });
  },
);

test('a remote that leaves the registry has no last good release', async () => {
  const { page, tick } = setUp({ b: 'fails' });
  await tick(registry('a'));
  await tick({ remotes: [] });
  await tick(registry('b'));
  expect((await page()).serves).toBeUndefined();
});

test('a canary that does not load gives way to the live release, and is blamed', async () => {
  const { page, tick } = setUp({ b: 'fails' });
  await tick(registry('a', 'b'));
  expect(await page()).toEqual({ serves: 'a', insteadOf: 'b', waited: 0 });
});

test('a preview outranks the canary, for that page only', async () => {
  const { page, tick } = setUp();
  await tick(registry('a', 'b'));
  expect((await page([release('c')])).serves).toBe('c');
  expect((await page()).serves).toBe('b');
});

test("a canary's share is about its percentage, and raising it keeps those who were in", () => {
  const browsers = Array.from({ length: 4000 }, (_, at) => `browser-${at}`);
  const share = (percent: number) => browsers.filter((id) => isInCanary(id, 'b', percent));

  expect(Math.abs(share(10).length - 400)).toBeLessThan(60);
  expect(share(10).every((id) => isInCanary(id, 'b', 50))).toBe(true);
  expect(share(10).every((id) => isInCanary(id, 'c', 10))).toBe(false);
});
