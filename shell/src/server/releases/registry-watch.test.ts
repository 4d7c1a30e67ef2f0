import { REVISION_HEADER } from '@afiya/contracts/shell/revision';
import { watchRegistry } from './registry-watch';

const settled = () => new Promise((resolve) => setImmediate(resolve));

function watched() {
  const calls = [];
  const request = () => new Promise((resolve, reject) => calls.push({ resolve, reject }));
  const watch = watchRegistry({ pool: { request } }, { warn: () => {} }, () => {});
  async function answer(at, revision) {
    await settled();
    const body = { text: async () => '' };
    calls[at].resolve({ statusCode: 304, headers: { [REVISION_HEADER]: revision }, body });
  }
  return { watch, calls, answer };
}

test('pages share a call, but never one that was sent before they asked', async () => {
  const { watch, calls, answer } = watched();
  await settled();
  const checks = [watch.check(), watch.check()];
  await answer(0, 'before');
  await answer(1, 'after');
  expect([await Promise.all(checks), calls.length]).toEqual([['after', 'after'], 2]);
  watch.stop();
});

test('while the API is away, a page gets no revision and does not wait', async () => {
  const { watch, calls } = watched();
  await settled();
  calls[0].reject(new Error('Away'));
  await settled();
  expect([await watch.check(), calls.length]).toEqual([undefined, 1]);
  watch.stop();
});
