import { readdir, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { openBenchShop, ROOT, type BenchShop } from './bench-shop';

const ROUNDS = 100;
const WARM_ROUNDS = 10;
const SHOPPERS = 10;
const LIVE_WITHIN_MS = 2000;
const GIVE_UP_MS = 20_000;
const HEAP_GROWTH = 1.2;
const PATHS = ['/', '/shop', '/product/vitamin-d3'];
const RELEASES = '/api/operator/releases';

/** A label in the catalogue's header fill. Each round's release has its number after it. */
const MARK = 'Main';

async function markedBuild(round: number): Promise<Record<string, string>> {
  const folder = join(ROOT, 'mfe-catalog/dist');
  const files: Record<string, string> = {};
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    const text = (await readFile(path, 'utf8')).replace(/(["'])Main\1/g, `"${MARK} ${round}"`);
    files[relative(folder, path)] = Buffer.from(text).toString('base64');
  }
  return files;
}

interface Seen {
  pages: number;
  failed: number;
  mixed: number;
  /** The round whose release rendered the latest page; 0 for the bundled one. */
  round: number;
}

/** A page is mixed if its markup, its data and its scripts are not all of one release. */
async function browse(shop: BenchShop, path: string, rounds: Map<string, number>, seen: Seen) {
  const answer = await fetch(shop.url + path, { signal: AbortSignal.timeout(GIVE_UP_MS) });
  const html = await answer.text();
  const named = new Set([...html.matchAll(/\/releases\/catalog\/(\w+)\//g)].map(([, id]) => id));
  const round = rounds.get([...named][0] ?? '') ?? 0;
  const rendered = Number(new RegExp(`aria-label="${MARK} (\\d+)"`).exec(html)?.[1] ?? 0);
  seen.pages += 1;
  if (answer.status !== 200 || !html.includes('"failedFills":[]')) seen.failed += 1;
  else if (named.size !== 1 || rendered !== round) seen.mixed += 1;
  else seen.round = round;
}

async function timeUntil(isSo: () => boolean): Promise<number> {
  const started = performance.now();
  while (!isSo()) {
    if (performance.now() - started > GIVE_UP_MS) throw new Error('A release never went live');
    await pause(5);
  }
  return performance.now() - started;
}

/** Promotes and rolls back a new release of the catalogue, again and again, under shoppers. */
export async function benchmarkReleases(): Promise<boolean> {
  const shop = await openBenchShop();
  const rounds = new Map<string, number>();
  const seen: Seen = { pages: 0, failed: 0, mixed: 0, round: 0 };
  const waits: number[] = [];
  const heaps: { shell: number; api: number }[] = [];
  let shopping: Promise<void>[] = [];
  let isOpen = false;

  function openDoors(): void {
    isOpen = true;
    shopping = Array.from({ length: SHOPPERS }, async (_, shopper) => {
      for (let at = shopper; isOpen; at += 1) {
        await browse(shop, PATHS[at % PATHS.length] ?? '/', rounds, seen).catch(
          () => seen.failed++,
        );
      }
    });
  }

  try {
    for (let round = 1; round <= ROUNDS; round += 1) {
      if (!isOpen) openDoors();
      const files = await markedBuild(round);
      const { release } = await shop.operator<{ release: string }>(RELEASES, { files });
      rounds.set(release, round);
      await shop.operator(`${RELEASES}/catalog/${release}/promote`, {});
      waits.push(await timeUntil(() => seen.round === round));
      await shop.operator(`${RELEASES}/catalog/rollback`, {});
      waits.push(await timeUntil(() => seen.round === 0));

      if (round !== WARM_ROUNDS && round !== ROUNDS) continue;
      // Read between pages, so that no half-made page counts.
      isOpen = false;
      await Promise.all(shopping);
      heaps.push({ shell: await shop.heapOf('shell'), api: await shop.heapOf('api') });
    }
  } finally {
    isOpen = false;
    await Promise.all(shopping);
    await shop.close();
  }

  waits.sort((a, b) => a - b);
  const [median = 0, slowest = 0] = [waits[ROUNDS], waits.at(-1)];
  console.log(`  ${ROUNDS} promotions and ${ROUNDS} rollbacks under ${SHOPPERS} shoppers`);
  console.log(`  ${seen.pages} pages: ${seen.failed} failed, ${seen.mixed} mixed`);
  console.log(`  Live after: median ${median.toFixed(0)} ms, slowest ${slowest.toFixed(0)} ms`);
  const growths = (['shell', 'api'] as const).map((name) => {
    const [early = 0, late = 0] = heaps.map((reading) => reading[name] / 1e6);
    console.log(
      `  Heap of the ${name}: ${early.toFixed(1)} MB after ${WARM_ROUNDS} rounds, ${late.toFixed(1)} MB at the end`,
    );
    return late / early;
  });
  return (
    seen.failed + seen.mixed === 0 &&
    slowest <= LIVE_WITHIN_MS &&
    Math.max(...growths) <= HEAP_GROWTH
  );
}
