import { createLimitCheck, SAMPLE_INTERVAL_MS } from './limits';

const labelOf = (task: number) => JSON.stringify({ task, culprit: { module: './page' } });

/** Samples a renderer for up to a minute. Each field of `story` is a function of the time. */
function watch(story: Record<string, (ms: number) => any>) {
  const check = createLimitCheck({ timeLimitMs: 1000, memoryLimitMb: 500 });
  const {
    progress = (ms) => ms,
    cpuMs = (ms) => ms,
    residentMb = () => 100,
    label = () => labelOf(7),
    isCurrent = () => false,
  } = story;
  for (let ms = 0; ms < 60_000; ms += SAMPLE_INTERVAL_MS) {
    const sample = { progress, cpuMs, residentMb, label, isCurrent };
    const report = check(
      Object.fromEntries(Object.entries(sample).map(([name, read]) => [name, read(ms)])) as any,
    );
    if (report) return [ms, report.cause.split(' ')[0], report.task];
  }
  return undefined;
}

const stuck = () => 0;

test.each([
  ['busy but making progress', {}, undefined],
  ['stuck for 900 ms at a time', { progress: (ms) => Math.floor(ms / 900) }, undefined],
  ['in a loop', { progress: stuck }, [1000, 'ran', 7]],
  ['in a loop on a busy machine', { progress: stuck, cpuMs: (ms) => ms / 4 }, [3200, 'ran', 7]],
  ['blocked without the processor', { progress: stuck, cpuMs: () => 0 }, [5000, 'ran', 7]],
  ['in a loop that pauses', { isCurrent: () => true }, [1350, 'ran', 7]],
  ['busy with one task after another', { isCurrent: () => true, label: labelOf }, undefined],
  ["running one task's light timer", { isCurrent: (ms) => ms % 250 === 0 }, undefined],
  ['growing in one task', { residentMb: (ms) => 100 + ms }, [450, 'took', 7]],
  [
    'leaking a little in every task',
    { residentMb: (ms) => 100 + ms / 10, label: labelOf },
    [4050, 'took', undefined],
  ],
  ['read as its label changed', { progress: stuck, label: () => '{"ta' }, [1000, 'ran', undefined]],
])('a renderer that is %s', (_, story, expected) => {
  expect(watch(story)).toEqual(expected);
});
