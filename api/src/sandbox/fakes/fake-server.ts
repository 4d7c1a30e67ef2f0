import type { Faults } from '@afiya/contracts/backoffice/sandbox';
import Fastify, { type FastifyInstance, type FastifyRequest } from 'fastify';
import { isOutage } from '../../core/database/outage-errors';
import type { FakeProvider } from './fake-provider';
import { Rejection } from './payment-ledger';

export interface Exchange {
  method: string;
  path: string;
  sent: unknown;
  status: number;
  answer: unknown;
}

/** A fake's API, which takes only its own key and fails when it is told to. */
export function createFakeServer(
  fake: FakeProvider,
  {
    secret,
    faults,
    record,
  }: { secret: string; faults(): Faults; record(exchange: Exchange): void },
): FastifyInstance {
  const app = Fastify({ forceCloseConnections: true });

  function faultFor({ method, url }: FastifyRequest): Faults['calls'] {
    const { calls, calls_matching = '' } = faults();
    return `${method} ${url}`.includes(calls_matching) ? calls : undefined;
  }

  app.addHook('onRequest', async (request, reply) => {
    if (
      request.headers.authorization !== `Bearer ${secret}` ||
      faultFor(request) === 'unauthorised'
    )
      throw new Rejection(401, 'Invalid key');
    if (faultFor(request) === 'forbidden') throw new Rejection(403, 'This account may not do that');
    if (faultFor(request) === 'fail') throw new Rejection(500, 'Told to fail');
    const { status, message, code } = fake.disputed;
    if (faultFor(request) === 'refuse' && request.method === 'POST')
      throw new Rejection(status, message, code);
    if (faultFor(request) === 'hang') reply.hijack();
  });
  app.addHook('onSend', async (request, reply, payload: string) => {
    const { method, url: path, body: sent } = request;
    record({ method, path, sent, status: reply.statusCode, answer: JSON.parse(payload) });
    if (faultFor(request) !== 'lose_answer') return payload;
    reply.status(500);
    return JSON.stringify(fake.describeError(500, 'Told to lose the answer'));
  });
  app.setErrorHandler((error: Error, _, reply) => {
    // A fake keeps its records in the shop's database, so it is down when that is.
    const other = { status: isOutage(error) ? 503 : 400, code: undefined };
    const { status, code } = error instanceof Rejection ? error : other;
    return reply.status(status).send(fake.describeError(status, error.message, code));
  });
  fake.serve(app);
  return app;
}
