import { brotliDecompressSync } from 'node:zlib';
import { Pool, type Dispatcher } from 'undici';

export const CONNECTIONS = 10;

export interface Probe {
  path: string;
  /** Makes it a POST. */
  body?: object;
  headers?: Record<string, string>;
  /** Text that a right answer holds. */
  holds: string[];
}

/** One kind of request to one server. Each call of `next` gives another. */
export interface Workload {
  origin: string;
  next(): Probe;
}

export interface Tally {
  seconds: number;
  /** Of each answer, in milliseconds. */
  waits: number[];
}

export interface Answer {
  status: number;
  headers: Dispatcher.ResponseData['headers'];
  /** Decompressed. */
  bytes: Buffer;
}

export async function ask(pool: Dispatcher, { path, body, headers }: Probe): Promise<Answer> {
  const answer = await pool.request({
    path,
    method: body ? 'POST' : 'GET',
    body: body && JSON.stringify(body),
    headers: { ...headers, ...(body && { 'content-type': 'application/json' }) },
  });
  const sent = Buffer.from(await answer.body.arrayBuffer());
  const isBrotli = answer.headers['content-encoding'] === 'br';
  const bytes = isBrotli ? brotliDecompressSync(sent, { chunkSize: 256 * 1024 }) : sent;
  return { status: answer.statusCode, headers: answer.headers, bytes };
}

export function requireRight({ path, holds }: Probe, { status, bytes }: Answer): void {
  const missing = holds.find((text) => !bytes.includes(text));
  if (status === 200 && missing === undefined) return;
  throw new Error(
    `${path} answered ${status}, without ${missing}: ${bytes.toString('utf8', 0, 300)}`,
  );
}

/** Keeps every connection busy for a time. An answer that is not the right one ends the run. */
export async function applyLoad({ origin, next }: Workload, seconds: number): Promise<Tally> {
  const pool = new Pool(origin, { connections: CONNECTIONS, headersTimeout: 60_000 });
  const waits: number[] = [];
  const start = performance.now();

  async function connection(): Promise<void> {
    while (performance.now() - start < seconds * 1000) {
      const probe = next();
      const asked = performance.now();
      const answer = await ask(pool, probe);
      waits.push(performance.now() - asked);
      requireRight(probe, answer);
    }
  }

  try {
    await Promise.all(Array.from({ length: CONNECTIONS }, connection));
  } finally {
    await pool.destroy();
  }
  return { seconds: (performance.now() - start) / 1000, waits };
}

/**
 * Loads each server in alternating rounds, so that a slow spell of the machine affects all alike.
 */
export async function loadInRounds<const Sides extends readonly Workload[]>(
  sides: Sides,
  { warmUp, rounds, seconds }: Record<'warmUp' | 'rounds' | 'seconds', number>,
): Promise<{ [Side in keyof Sides]: Tally }> {
  const tallies = sides.map((side) => ({ side, seconds: 0, waits: [] as number[] }));
  for (const side of sides) await applyLoad(side, warmUp);
  for (let round = 0; round < rounds; round += 1) {
    for (const tally of tallies) {
      const more = await applyLoad(tally.side, seconds);
      tally.seconds += more.seconds;
      tally.waits = tally.waits.concat(more.waits);
    }
  }
  return tallies as { [Side in keyof Sides]: Tally };
}

export const rateOf = ({ waits, seconds }: Tally): number => waits.length / seconds;

export const percentile = (values: number[], percent: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;

export const median = (values: number[]): number => percentile(values, 50);
