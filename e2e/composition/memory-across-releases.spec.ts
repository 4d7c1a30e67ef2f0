import { join } from 'node:path';
import { expect, test } from '../fixtures/composition-test';
import { pageData } from '../fixtures/releases';
import { ROOT, SHORT_RUN } from '../fixtures/shop';

const REMOTES = ['catalog', 'cart-checkout', 'account'];
const WARM_ROUNDS = 8;
const ROUNDS = WARM_ROUNDS + Math.ceil(200 / REMOTES.length);

test('heap, timers and listeners level off while 200 releases are swapped under load', async ({
  apiProxy,
  openShell,
}) => {
  test.slow();
  const shell = await openShell({
    NODE_OPTIONS: `${SHORT_RUN.NODE_OPTIONS} --import=${join(ROOT, 'tools/bench/memory-probe.js')}`,
  });

  async function swap(round: number) {
    for (const remote of REMOTES) {
      apiProxy.rewrites[remote] = {
        release: `${remote}-${round}`,
        edit: (code) => `${code}\n// ${round}`,
      };
    }
    // The swap begins with this, and the load lasts until it is over.
    await apiProxy.nextRegistryRead();
    for (let isLive = false; !isLive;) {
      const pages = await Promise.all(
        ['/', '/shop', '/login'].map((path) => shell.api('GET', path)),
      );
      for (const { status, body } of pages)
        expect([status, pageData(body).failedFills]).toEqual([200, []]);
      isLive = REMOTES.every((remote) => pages[0].body.includes(`"release":"${remote}-${round}"`));
    }
  }

  async function reading() {
    const readings = () => [...shell.log().matchAll(/^memory (.*)$/gm)];
    const before = readings().length;
    process.kill(shell.processes.shell, 'SIGUSR2');
    // The shell and its two renderers.
    await expect.poll(() => readings().length).toBe(before + 3);
    const all = readings()
      .slice(before)
      .map(([, json]) => JSON.parse(json));
    const total = (name: string) => all.reduce((sum, each) => sum + each[name], 0);
    return { heap: total('heap'), timers: total('timers'), listeners: total('listeners') };
  }

  for (let round = 1; round <= WARM_ROUNDS; round += 1) await swap(round);
  const early = await reading();
  for (let round = WARM_ROUNDS + 1; round <= ROUNDS; round += 1) await swap(round);
  const late = await reading();

  console.log(`Heap: ${(early.heap / 1e6).toFixed(1)} MB, then ${(late.heap / 1e6).toFixed(1)} MB`);
  // A renderer that is replaced for its size would leave a small heap too.
  expect(shell.log()).not.toMatch(/Rendering was stopped|MaxListenersExceeded/);
  expect(late.heap).toBeLessThan(early.heap * 1.2);
  // A reading may catch a poll or a load in flight, each with its deadline.
  expect(late.timers).toBeLessThanOrEqual(early.timers + 4);
  expect(late.listeners).toBe(early.listeners);
});
