import { jest } from '@jest/globals';
import { errors } from 'undici';
import { connectToApi } from './api-connection';
import { createHttpServer } from './http-server';

test('once the API has kept a page waiting, its other calls fail at once', async () => {
  const api = connectToApi('http://127.0.0.1:1');
  const asked = jest.spyOn(api.pool, 'request').mockRejectedValue(new errors.HeadersTimeoutError());
  const call = (request) => api.transport(request)({ method: 'GET', path: '/api/a' });
  const [page, nextPage] = [{ id: '1' }, { id: '2' }];

  for (const request of [page, page]) await expect(call(request)).rejects.toThrow('Timeout');
  expect(asked).toHaveBeenCalledTimes(1);
  await expect(call(nextPage)).rejects.toThrow('Timeout');
  expect(asked).toHaveBeenCalledTimes(2);
});

test("every 503 says when to come back, in the API's words if it gave any", async () => {
  const app = await createHttpServer({ logLevel: 'silent', publicUrl: 'http://127.0.0.1' });
  app.get('/page', (_, reply) => reply.status(503).send('Away'));
  app.get('/told', (_, reply) => reply.status(503).header('retry-after', '60').send('Away'));
  expect((await app.inject('/page')).headers['retry-after']).toBe('5');
  expect((await app.inject('/told')).headers['retry-after']).toBe('60');
});
