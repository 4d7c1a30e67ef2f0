import { jest } from '@jest/globals';
import { getSettings } from '@afiya/contracts/shell/endpoints';
import { testRenderer } from './testing/test-renderer';

/** Renders a page whose loader never stops asking an API that takes this long to answer. */
async function pageThatKeepsAsking(callMs: number) {
  let calls = 0;
  const transport = async () => {
    calls += 1;
    await new Promise((answer) => setTimeout(answer, callMs));
    return { status: 200, body: { data: [] } };
  };

  async function loader({ host }) {
    for (;;) await host.api.call(getSettings);
  }

  const result = testRenderer({ loader }, transport)();
  await jest.advanceTimersByTimeAsync(60_000);
  return { ...(await result), calls };
}

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

test('a loader that never ends is reported as hung, and its calls are cut off', async () => {
  expect(await pageThatKeepsAsking(100)).toMatchObject({
    status: 500,
    hang: { culprit: { remote: 'quiz', release: 'q1', module: './loader' } },
    calls: 121,
  });
});

test('a loader that ran out of time on a slow API is not', async () => {
  const { status, hang } = await pageThatKeepsAsking(4000);
  expect([status, hang]).toEqual([500, undefined]);
});
