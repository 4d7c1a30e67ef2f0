import { jest } from '@jest/globals';
import { createGate } from './gate';
import { isPriorityPage } from './priority-pages';

const LIMITS = { slots: 1, leaseMs: 500, maxRunning: 2, maxWaiting: 2, maxWaitMs: 1000 };

function gateWith(limits = {}) {
  const gate = createGate({ ...LIMITS, ...limits });
  const turns = {};
  return {
    turns,
    arrive(name, isWanted = () => true) {
      turns[name] = 'waiting';
      void gate.enter(isWanted).then((leave) => (turns[name] = leave ?? 'refused'));
    },
    async after(ms) {
      await jest.advanceTimersByTimeAsync(ms);
      return Object.values(turns).map((turn) => (typeof turn === 'string' ? turn : 'in'));
    },
  };
}

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

test('tasks take turns in order, and one that finds the queue full is refused at once', async () => {
  const { turns, arrive, after } = gateWith();
  for (const name of 'abcd') arrive(name);
  expect(await after(0)).toEqual(['in', 'waiting', 'waiting', 'refused']);
  turns.a();
  expect(await after(0)).toEqual(['in', 'in', 'waiting', 'refused']);
});

test('a slow task gives up its slot, but only so many run, and the rest are refused in time', async () => {
  const { arrive, after } = gateWith();
  for (const name of 'abc') arrive(name);
  expect(await after(1999)).toEqual(['in', 'in', 'waiting']);
  expect(await after(1)).toEqual(['in', 'in', 'refused']);
  // The burst has become an overload, so the next waits half as long.
  arrive('late');
  expect((await after(999)).at(-1)).toBe('waiting');
  expect((await after(1)).at(-1)).toBe('refused');
});

test('work for a connection that has closed is dropped, and the next takes its turn', async () => {
  const { turns, arrive, after } = gateWith();
  arrive('a');
  arrive('gone', () => false);
  arrive('c');
  await after(0);
  turns.a();
  expect(await after(0)).toEqual(['in', 'refused', 'in']);
});

test.each([
  ['/checkout', true],
  ['/CHECKOUT/', true],
  ['/admin/orders/AF-1', true],
  ['/checkout-tips', false],
  ['/shop', false],
  ['/', false],
])('%s comes before browsing: %s', (path, isPriority) => {
  const routes = [
    { path: '/checkout', layout: 'checkout', access: 'public' },
    { path: '/admin/orders/:reference', layout: 'none', access: 'staff' },
    { path: '/shop', layout: 'default', access: 'public' },
  ];

  expect(isPriorityPage([{ description: { routes } }], path)).toBe(isPriority);
});
