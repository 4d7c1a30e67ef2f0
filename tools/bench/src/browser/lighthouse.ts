import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { openBenchShop } from '../bench-shop';
import { freePort } from '../free-port';
import { withCleanup } from '../with-cleanup';
import { median } from '../load';
import { installOutside } from '../outside-package';
import { report } from '../report';
import { launchChromium, PATHS } from './slow-phone';
import { openStaticCopy } from './static-copy';

const RUNS = 5;
const MAX_POINTS_BEHIND = 2;
const TARGETS = { accessibility: 100, 'best-practices': 100, seo: 100 };

interface Result {
  categories: Record<string, { score: number; auditRefs: { id: string; weight: number }[] }>;
  audits: Record<string, { score: number | null; displayValue?: string }>;
  environment: { benchmarkIndex: number };
}

function lostPoints({ categories, audits }: Result): string[] {
  return Object.values(categories)
    .flatMap(({ auditRefs }) => auditRefs)
    .filter(({ id, weight }) => weight > 0 && (audits[id]?.score ?? 1) < 0.98)
    .map(({ id }) => `${id} ${audits[id]?.displayValue ?? ''}`.trim());
}

const scoreOf = (results: Result[], name: string): number =>
  Math.round(median(results.map(({ categories }) => (categories[name]?.score ?? 0) * 100)));

/** Lighthouse with its mobile defaults. The same page without scripts shows the machine's share. */
export function benchmarkLighthouse(): Promise<boolean> {
  const folder = installOutside('lighthouse', ['lighthouse@12']);
  return withCleanup(async (opened) => {
    const shop = opened(await openBenchShop({ AFIYA_SANDBOX: '0' }));
    const copy = opened(await openStaticCopy(shop.url));
    const port = await freePort();
    opened(await launchChromium(`--remote-debugging-port=${port}`));

    async function audit(url: string, ...choices: string[]): Promise<Result> {
      const flags = [`--port=${port}`, '--output=json', '--quiet', '--no-enable-error-reporting'];
      const { stdout } = await promisify(execFile)(
        process.execPath,
        ['node_modules/lighthouse/cli/index.js', url, ...flags, ...choices],
        { cwd: folder, maxBuffer: 50e6 },
      );
      return JSON.parse(stdout) as Result;
    }

    // A browser that has just started is still busy with itself.
    await audit(shop.url);
    const held = [];
    for (const path of PATHS) {
      await fetch(copy.url + path);
      const [results, still]: [Result[], Result[]] = [[], []];
      for (let run = 0; run < RUNS; run += 1) {
        results.push(await audit(shop.url + path));
        still.push(await audit(copy.url + path, '--only-categories=performance'));
      }
      const performance = scoreOf(still, 'performance') - MAX_POINTS_BEHIND;
      for (const [name, atLeast] of Object.entries({ performance, ...TARGETS }))
        held.push(report(`${path}, ${name}`, '', scoreOf(results, name), { atLeast }));
      const index = Math.round(
        median(results.map(({ environment }) => environment.benchmarkIndex)),
      );
      console.log(`    Static: ${scoreOf(still, 'performance')}. The CPU's index: ${index}`);
      console.log(
        `    Points lost to: ${results.map((each) => lostPoints(each).join(', ')).join('; ')}`,
      );
    }
    return held.every(Boolean);
  });
}
