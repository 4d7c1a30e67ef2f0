import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { connect } from 'node:net';
import Fastify from 'fastify';
import { createDraining } from './draining';

async function openServer() {
  const app = Fastify({ return503OnClosing: false });
  const draining = createDraining(app);
  const [arrived, released] = [deferred(), deferred()];
  app.post('/quick', async () => 'done');
  app.post('/port', (_, reply) => reply.code(app.server.listening ? 200 : 204).send());
  app.post('/slow', async () => {
    arrived.resolve();
    await released.promise;
    return 'done';
  });
  const origin = await app.listen({ host: '127.0.0.1', port: 0 });
  const agent = new Agent({ keepAlive: true });
  const post = (path) =>
    new Promise((resolve) =>
      request(origin + path, { method: 'POST', agent }, (answer) =>
        answer.resume().on('end', () => resolve([answer.statusCode, answer.headers.connection])),
      )
        .on('error', ({ code }) => resolve([code]))
        .end(),
    );
  return { app, draining, post, arrived, released };
}

function deferred() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve: () => resolve() };
}

test('a request under way is answered before the drain ends, and a new one is turned away', async () => {
  const { app, draining, post, arrived, released } = await openServer();
  const slow = post('/slow');
  await arrived.promise;

  let isDrained = false;
  const drained = draining.drain(0).then(() => (isDrained = true));
  while (app.server.listening) await new Promise(setImmediate);
  expect(await post('/quick')).toEqual(['ECONNREFUSED']);
  expect(isDrained).toBe(false);

  released.resolve();
  expect(await slow).toEqual([200, 'close']);
  await drained;
  await app.close();
});

test('during the notice requests are still served, and their connections are not kept', async () => {
  const { app, draining, post } = await openServer();
  expect([draining.hasBegun, await post('/quick')]).toEqual([false, [200, 'keep-alive']]);
  const drained = draining.drain(1);
  expect([draining.hasBegun, await post('/quick')]).toEqual([true, [200, 'close']]);
  await drained;
  await app.close();
});

test('connections that stay idle, used before or not, do not hold the drain up', async () => {
  const { app, draining, post } = await openServer();
  await once(connect(app.server.address().port, '127.0.0.1'), 'connect');
  await post('/quick');
  await draining.drain(0);
  expect(await post('/quick')).toEqual([expect.stringMatching(/^ECONN/)]);
  await app.close();
});

test('connections that wait to be accepted are answered', async () => {
  const { app, draining, post } = await openServer();
  const answers = Array.from({ length: 100 }, () => post('/quick'));
  await draining.drain(0);
  expect(await Promise.all(answers)).toEqual(answers.map(() => [200, 'close']));
  await app.close();
});

test('their work begins only once the port is closed, so that it cannot slow the accepting', async () => {
  const { app, draining, post } = await openServer();
  const answers = Array.from({ length: 100 }, () => post('/port'));
  await draining.drain(0);
  expect(await Promise.all(answers)).toEqual(answers.map(() => [204, 'close']));
  await app.close();
});
