import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { openBenchShop } from './bench-shop';
import { dropDatabase, emptyDatabase, engineName, serverUrl } from './databases';
import { NODE_OPTIONS, timeImport } from './imports';
import { report } from './report';
import { withCleanup } from './with-cleanup';

const CUSTOMERS = [5_000, 50_000];
const ORDERS_EACH = 4;
const HOUR_MS = 3_600_000;

function* customerRows(count: number): Iterable<string> {
  yield 'First Name,Last Name,Email,Accepts Email Marketing,Default Address Address1,Default Address City,Default Address Province Code,Phone,Note\n';
  for (let n = 0; n < count; n += 1)
    yield `Test,Shopper ${n},shopper${n}@example.com,${n % 2 ? 'yes' : 'no'},${n} Example Street,Al Barsha,DU,+97150${1_000_000 + n},${n % 20 ? '' : 'Call first'}\n`;
}

/** Two lines each: one product that the shop sells, and one that it does not. */
function* orderRows(customers: number): Iterable<string> {
  yield 'Name,Email,Financial Status,Fulfillment Status,Currency,Shipping,Taxes,Total,Created at,Lineitem quantity,Lineitem name,Lineitem price,Lineitem sku,Shipping Name,Shipping Address1,Shipping City,Shipping Province,Shipping Phone\n';
  for (let n = 0; n < customers * ORDERS_EACH; n += 1) {
    const [who, at] = [
      n % customers,
      new Date(Date.UTC(2026, 0) - (n * HOUR_MS) / 6).toISOString(),
    ];
    yield `#${1000 + n},shopper${who}@example.com,paid,fulfilled,AED,15.75,6.89,144.75,${at},1,Vitamin D3,49.00,NAH-101-1,Test Shopper ${who},${who} Example Street,Al Barsha,DU,050${1_000_000 + who}\n`;
    yield `#${1000 + n},shopper${who}@example.com,,,,,,,${at},2,Retired ${n % 500},40.00,OLD-${n % 500},,,,,\n`;
  }
}

function measure(count: number, server?: string): Promise<number> {
  return withCleanup(async (opened) => {
    const folder = await mkdtemp(join(tmpdir(), 'afiya-bench-'));
    opened({ close: () => rm(folder, { recursive: true }) });
    const files = { customers: customerRows(count), orders: orderRows(count) };
    for (const [name, rows] of Object.entries(files))
      await pipeline(rows, createWriteStream(join(folder, `${name}.csv`)));
    const database = `afiya_bench_${process.pid}_moving`;
    const variables = server && { DATABASE_URL: await emptyDatabase(server, database) };
    if (server) opened({ close: () => dropDatabase(server, database) });
    const shop = opened(await openBenchShop({ NODE_OPTIONS, ...(variables || {}) }));

    const paths = Object.keys(files).map((name) => join(folder, `${name}.csv`));
    const { seconds } = await timeImport(
      shop,
      `${count} customers and ${count * ORDERS_EACH} orders`,
      paths,
    );
    const { meta } = await shop.operator<{ meta: { total: number } }>('/api/operator/orders');
    if (meta.total !== count * ORDERS_EACH) throw new Error(`The shop has ${meta.total} orders`);
    return seconds;
  });
}

/** A shop's history comes in under a 512 MB heap, in a time that grows with its size, while a shopper keeps asking. */
export async function benchmarkMovingIn(): Promise<boolean> {
  const seconds: number[] = [];
  for (const count of CUSTOMERS) seconds.push(await measure(count, serverUrl));
  const [few = 0, many = 0] = seconds;
  return report(`On ${engineName}`, 'ten times as much takes times ', many / few, { atMost: 12 });
}
