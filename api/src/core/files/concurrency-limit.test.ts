import { once } from 'node:events';
import { createServer } from 'node:http';
import { jest } from '@jest/globals';
import { openBucketStore } from './bucket-store';
import { CALLS_AT_ONCE } from './concurrency-limit';

/** Writes ten files more than can go at once, to a bucket that holds its answers for a time. */
async function burstHeldFor(seconds) {
  let held = [];
  const server = createServer((request, response) => {
    if (request.method === 'GET') return response.end('<ListBucketResult/>');
    if (!held) return response.end();
    if (held.push(response) === CALLS_AT_ONCE) server.emit('full');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const store = await openBucketStore({
    name: 'shop',
    region: 'us-east-1',
    endpoint: `http://127.0.0.1:${server.address().port}`,
    prefix: '',
    credentials: { accessKeyId: 'tests', secretAccessKey: 'secret-for-tests' },
  });

  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask', 'setImmediate'] });
  try {
    const writes = Promise.allSettled(
      Array.from({ length: CALLS_AT_ONCE + 10 }, (_, n) => store.put(`file-${n}`, '')),
    );
    await once(server, 'full');
    await jest.advanceTimersByTimeAsync(seconds * 1000);
    for (const response of held) response.end();
    held = null;
    return (await writes).flatMap(({ reason }) => reason?.message ?? []);
  } finally {
    jest.useRealTimers();
    server.close().closeAllConnections();
  }
}

test('calls that wait for their turn are not taken for a bucket that is down', async () => {
  expect(await burstHeldFor(25)).toEqual([]);
});

test('a call that has waited a minute for its turn is refused with the cause', async () => {
  expect(await burstHeldFor(61)).toEqual(Array(10).fill('The bucket was busy for over 60 seconds'));
});
