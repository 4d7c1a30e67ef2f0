import { jest } from '@jest/globals';
import { createRendererPool } from './renderer-pool';
import { RendererStopped } from './renderer-process';

const culprit = { remote: 'quiz', release: 'q1', module: './page' };
const parts: any = [{ remote: 'quiz', release: { release: 'q1' }, code: 'code' }];

/** Renderers in which a page takes 10 ms, and an address with "loop" in it stops them after 1 s. */
function setUp({ statusWithout = 503 } = {}) {
  let started = 0;
  function start(): any {
    const name = (started += 1);
    const waiting = new Set<any>();
    let isStuck = false;
    let announce;
    const stopped = new Promise((resolve) => (announce = resolve));
    const render = ({ url }, _parts, barred = []) =>
      new Promise((resolve, reject) => {
        const isLeftOut = url.startsWith('/quiz') && barred.length > 0;
        const result = {
          status: isLeftOut ? statusWithout : 200,
          leftOut: isLeftOut ? ['quiz'] : [],
        };
        waiting.add(reject);
        setTimeout(() => isStuck || resolve({ ...result, by: name }), 10);
        if (isStuck || isLeftOut || !url.includes('loop')) return;
        isStuck = true;
        setTimeout(() => {
          const report = { cause: 'looped', culprit };
          announce(report);
          for (const each of waiting) each(new RendererStopped(report, each === reject));
        }, 1000);
      });
    return { stopped, render, load: async () => {}, unloadAllBut: () => {} };
  }
  const stops: unknown[] = [];
  const pool = createRendererPool(start, (report) => stops.push(report));
  pool.keep(parts, []);

  /** Asks for all at once. Gives each one's status, the renderer that made it, and the seconds taken. */
  async function ask(urls: string[], given = parts) {
    const since = Date.now();
    const answers = urls.map((url) =>
      pool.render({ url } as any, given).then(
        ({ status, by }: any) => [status, by, Math.round((Date.now() - since) / 1000)],
        (error) => error.message,
      ),
    );
    await jest.advanceTimersByTimeAsync(6000);
    return Promise.all(answers);
  }
  return { ask, stops };
}

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

test('a loop costs its own request, and the pages caught behind it come from the standby', async () => {
  const { ask, stops } = setUp();
  expect(await ask(['/quiz?loop', '/shop', '/quiz'])).toEqual([
    [503, 2, 1],
    [200, 2, 1],
    [200, 3, 1],
  ]);
  expect(stops).toEqual([{ cause: 'looped', culprit }]);
});

test('after the first loop, that module holds up no other page', async () => {
  const { ask } = setUp();
  await ask(['/quiz?loop']);
  expect(await ask(['/quiz?loop=2', '/quiz?loop=3', '/shop'])).toEqual([
    [503, 2, 1],
    [503, 2, 2],
    [200, 2, 0],
  ]);
});

test('an address that has just looped is not tried again', async () => {
  const { ask, stops } = setUp();
  await ask(['/quiz?loop']);
  expect(await ask(['/quiz?loop'])).toEqual([[503, 2, 0]]);
  expect(stops).toHaveLength(1);
});

test('a page that lacks only a fill goes without it rather than wait', async () => {
  const { ask } = setUp({ statusWithout: 200 });
  await ask(['/quiz?loop']);
  const [, [status, by]] = await ask(['/quiz?loop=2', '/quiz']);
  expect([status, by]).toEqual([200, 2]);
});

test('a preview never runs in the main renderer', async () => {
  const { ask } = setUp();
  expect(await ask(['/quiz?loop'], [{ ...parts[0], isPreview: true }])).toEqual(['./page looped']);
  expect(await ask(['/shop'])).toEqual([[200, 1, 0]]);
});
