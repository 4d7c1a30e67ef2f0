import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { baselineRoot } from './baseline';
import { openBenchShop, type BenchShop } from './bench-shop';
import { withCleanup } from './with-cleanup';
import { dropDatabase, emptyDatabase, serverUrl } from './databases';
import { report } from './report';
import { residentBytes } from './resident-memory';
import { writeSyntheticCatalogue } from './synthetic-catalogue';

const SIZES = [5_000, 50_000];
const MAX_RATIO = 12;
const PAUSE_MS = 200;
/** With its heap capped, a process whose needs grow with the file ends, and so does the benchmark. */
export const NODE_OPTIONS = `--max-old-space-size=512 --import=${new URL('../memory-probe.js', import.meta.url)}`;

const megabytes = (bytes: number): string => `${Math.round(bytes / 2 ** 20)} MB`;

interface Timing {
  seconds: number;
  /** A shopper's slowest answer, in milliseconds. */
  slowest: number;
}

/** A list is served from memory, and an add to the cart writes to the database. */
async function shopperOf({ url }: BenchShop): Promise<Record<string, () => Promise<number>>> {
  async function time(path: string, init?: RequestInit): Promise<number> {
    const start = performance.now();
    const answer = await fetch(url + path, init);
    const text = await answer.text();
    if (!answer.ok) throw new Error(`${path} answered ${answer.status}: ${text.slice(0, 200)}`);
    return performance.now() - start;
  }
  type Listed = { data: { variants: { id: number; stock: number }[] }[] };
  const { data } = (await (await fetch(`${url}/api/product/products`)).json()) as Listed;
  const variant = data.flatMap(({ variants }) => variants).find(({ stock }) => stock > 0);
  const body = JSON.stringify({ product_variant_id: variant?.id, quantity: 1 });
  const add = { method: 'POST', headers: { 'content-type': 'application/json' }, body };
  const shopper = { '/shop': () => time('/shop'), 'add to cart': () => time('/api/cart/add', add) };
  for (const warmUp of Object.values(shopper)) await warmUp();
  return shopper;
}

/** Runs `afiya import` while a shopper keeps asking, and prints the figures. */
export async function timeImport(shop: BenchShop, label: string, words: string[]): Promise<Timing> {
  const shopper = await shopperOf(shop);
  const before = await residentBytes(shop.processes.api);
  let isDone = false;
  async function sample(measure: () => Promise<number>): Promise<number[]> {
    const values: number[] = [];
    for (; !isDone; await sleep(PAUSE_MS)) values.push(await measure());
    return values.sort((a, b) => a - b);
  }
  const start = performance.now();
  const [seconds, sizes, ...waits] = await Promise.all([
    shop
      .afiya('import', ...words, '--no-images')
      .then(() => (performance.now() - start) / 1000)
      .finally(() => (isDone = true)),
    sample(() => residentBytes(shop.processes.api)),
    ...Object.values(shopper).map(sample),
  ]);
  const ms = (value = 0) => `${Math.round(value)} ms`;
  const answers = Object.keys(shopper).map((name, at) => {
    const times = waits[at] ?? [];
    return `${name} median ${ms(times[times.length >> 1])}, slowest ${ms(times.at(-1))}`;
  });
  const heap = await shop.heapOf('api');
  console.log(`  ${label}: ${seconds.toFixed(1)} s; ${answers.join('; ')}`);
  console.log(
    `    API memory: ${megabytes(before)} before, ${megabytes(sizes.at(-1) ?? 0)} at its peak; live heap after, ${megabytes(heap)}`,
  );
  return { seconds, slowest: Math.max(...waits.flat()) };
}

function measure(
  count: number,
  server?: string,
  root?: string,
): Promise<Record<'added' | 'repriced', Timing>> {
  return withCleanup(async (opened) => {
    const folder = await mkdtemp(join(tmpdir(), 'afiya-bench-'));
    opened({ close: () => rm(folder, { recursive: true }) });
    const file = join(folder, 'goods.csv');
    await writeSyntheticCatalogue(file, count);
    const database = `afiya_bench_${process.pid}_imports`;
    const variables = server && { DATABASE_URL: await emptyDatabase(server, database) };
    if (server) opened({ close: () => dropDatabase(server, database) });
    const shop = opened(await openBenchShop({ NODE_OPTIONS, ...(variables || {}) }, root));

    const label = `${count} products (${megabytes((await stat(file)).size)})`;
    return {
      added: await timeImport(shop, label, [file]),
      repriced: await timeImport(shop, 'then every price changed', [file, '--prices-exclude-vat']),
    };
  });
}

/** A shopper's slowest wait while 100,000 prices change on the embedded database, against version 0.1.0. */
export async function benchmarkRepricing(): Promise<boolean> {
  const count = Math.max(...SIZES);
  const before = (await measure(count, undefined, baselineRoot())).repriced.slowest;
  const after = (await measure(count)).repriced.slowest;
  const figures = `${before.toFixed(0)} ms in 0.1.0, ${after.toFixed(0)} ms now; times `;
  return report('The slowest wait', figures, after / before, { atMost: 0.2 });
}

/** Imports into a demo shop on the embedded database, and on PostgreSQL if a server is named. */
export async function benchmarkImports(): Promise<boolean> {
  const postgresql = serverUrl ?? process.env.DATABASE_URL;
  let holds = true;
  for (const server of postgresql ? [undefined, postgresql] : [undefined]) {
    console.log(server ? ' PostgreSQL' : ' The embedded database');
    const seconds: number[] = [];
    for (const count of SIZES) seconds.push((await measure(count, server)).added.seconds);
    const [small = 0, large = 0] = seconds;
    holds =
      report('Ten times the products, times the time', '', large / small, { atMost: MAX_RATIO }) &&
      holds;
  }
  return holds;
}
