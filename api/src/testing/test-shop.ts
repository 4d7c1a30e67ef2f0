import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Method } from '@afiya/contracts/common/endpoint';
import { readConfig } from '../core/config/config';
import type { Variables } from '../core/config/environment';
import type { Database } from '../core/database/database';
import { wrapPglite } from '../core/database/pglite';
import { createLog } from '../core/log';
import { openShop, type Shop } from '../shop';
import { refuseSecondConnection } from './one-connection';
import { preparedPglite, preparedPostgresql, testServerUrl } from './test-database';

export const OPERATOR_TOKEN = 'operator-token-for-tests';

export interface TestAnswer {
  status: number;
  headers: Record<string, string>;
  /** Parsed when it is JSON, else text. */
  body: unknown;
  bytes: Buffer;
}

export interface TestRequest {
  body?: object | string;
  token?: string;
  headers?: Record<string, string>;
}

export interface TestShop extends Shop {
  origin: string;
  /** Throws on a 500, with its cause, and on an answer that breaks its contract. */
  request(method: Method, url: string, options?: TestRequest): Promise<TestAnswer>;
  /** The same, with the operator token. */
  operator(method: Method, url: string, body?: object): Promise<TestAnswer>;
  /** The clock stands still, at 10:00 in Dubai on 1 March 2027, until it is set or advanced. */
  setTime(instant: string | Date): void;
  advance(minutes: number): void;
  /** The same shop, called through another API process on its database. */
  through(origin: string): TestShop;
  notes: string[];
  logged: Record<string, unknown>[];
}

const startOnce = async (database: Database): Promise<void> =>
  (await openTestShop({}, database)).close();

/** A whole shop on an empty database, or the one given. Jobs wait for `jobs.drain()` and `jobs.sweepNow()`. */
export async function openTestShop(
  variables: Variables = {},
  database?: Database,
): Promise<TestShop> {
  const folder = await mkdtemp(join(tmpdir(), 'afiya-test-'));
  const own =
    testServerUrl && !variables.DATABASE_URL && !database
      ? await preparedPostgresql(testServerUrl, startOnce)
      : null;
  const config = readConfig({
    PUBLIC_URL: 'http://shop.example.com',
    AFIYA_DATA: folder,
    AFIYA_OPERATOR_TOKEN: OPERATOR_TOKEN,
    DATABASE_URL: own?.url,
    // Long, so that a busy machine cannot change what a test is told.
    TAMARA_PRECHECK_MS: '20000',
    ...variables,
  });
  const notes: string[] = [];
  const logged: TestShop['logged'] = [];
  let time = Date.parse('2027-03-01T06:00:00Z');

  const shop = await openShop({
    config,
    log: createLog('info', {
      write: (line) => logged.push(JSON.parse(line) as TestShop['logged'][0]),
    }),
    terminal: { progress: () => {}, note: (line) => notes.push(line) },
    database:
      database ?? (config.databaseUrl ? undefined : wrapPglite(await preparedPglite(startOnce))),
    clock: { now: () => new Date(time) },
  });

  if (own) refuseSecondConnection(shop.db);

  const origin = await shop.app.listen({ host: '127.0.0.1', port: 0 });

  const requestTo =
    (target: string): TestShop['request'] =>
    async (method, url, { body, token, headers } = {}) => {
      const isJson = typeof body === 'object' && !ArrayBuffer.isView(body);
      const answer = await fetch(target + url, {
        method,
        redirect: 'manual',
        body: isJson ? JSON.stringify(body) : (body as BodyInit | undefined),
        headers: {
          ...(isJson && { 'content-type': 'application/json' }),
          ...(token && { authorization: `Bearer ${token}` }),
          ...headers,
        },
      });
      const { status } = answer;
      const bytes = Buffer.from(await answer.arrayBuffer());
      const parsed: unknown =
        bytes.length > 0 && answer.headers.get('content-type')?.startsWith('application/json')
          ? JSON.parse(bytes.toString())
          : bytes.toString();
      const entries = logged.filter(({ reqId }) => reqId === answer.headers.get('x-request-id'));
      const fault = status === 500 && entries.find(({ err }) => err);
      if (fault) throw new Error(`${method} ${url} failed: ${JSON.stringify(fault.err, null, 2)}`);
      const path = entries.find(({ route }) => route)?.route;
      const route = shop.routes.all.find((each) => each.method === method && each.path === path);
      if (answer.ok && route && 'response' in route) route.response.parse(parsed);
      return { status, headers: Object.fromEntries(answer.headers), body: parsed, bytes };
    };

  const through = (target: string): TestShop => ({
    ...shop,
    origin: target,
    through,
    request: requestTo(target),
    operator: (method, url, body) =>
      requestTo(target)(method, url, { body, token: OPERATOR_TOKEN }),
    setTime: (instant) => void (time = new Date(instant).getTime()),
    advance: (minutes) => void (time += minutes * 60_000),
    notes,
    logged,
    async close() {
      await shop.close();
      await own?.drop();
      await rm(folder, { recursive: true, force: true });
    },
  });
  return through(origin);
}
