import { setImmediate as endOfTurn } from 'node:timers/promises';
import { createGates } from './gates';

const reply = { request: { socket: {} }, elapsedTime: 0 };

test('in a flood, lookups that fill their slots wait for no others', async () => {
  const gates = createGates({ counter: () => () => {} });
  const fill = (name, length) =>
    Array.from({ length }, () => gates.through(name, reply, () => endOfTurn()));
  const waits = () =>
    Promise.race([
      gates.gatherLookups().then(() => false),
      new Promise((resolve) => process.nextTick(resolve, true)),
    ]);

  await Promise.resolve();
  const work = fill('renders', 12);
  const withRoom = waits();
  work.push(...fill('lookups', 16));
  expect(await Promise.all([withRoom, waits()])).toEqual([true, false]);
  await Promise.all(work);
});
