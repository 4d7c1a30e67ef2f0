import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { promisify } from 'node:util';
import { openBenchShop } from '../bench-shop';
import { closingAfter } from '../closing';
import { percentile } from '../load';
import { installOutside } from '../outside-package';
import { report } from '../report';
import { launchChromium, PATHS } from './slow-phone';

const RUNS = 3;
const TARGETS = { performance: 95, accessibility: 100, 'best-practices': 100, seo: 100 };

interface Result {
  categories: Record<string, { score: number; auditRefs: { id: string; weight: number }[] }>;
  audits: Record<string, { score: number | null; displayValue?: string }>;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function lostPoints({ categories, audits }: Result): string[] {
  return Object.values(categories)
    .flatMap(({ auditRefs }) => auditRefs)
    .filter(({ id, weight }) => weight > 0 && (audits[id]?.score ?? 1) < 0.98)
    .map(({ id }) => `${id} ${audits[id]?.displayValue ?? ''}`.trim());
}

/** Lighthouse with its mobile defaults. Each score is the median of its runs. */
export function benchmarkLighthouse(): Promise<boolean> {
  const folder = installOutside('lighthouse', ['lighthouse@12']);
  return closingAfter(async (opened) => {
    const shop = opened(await openBenchShop({ AFIYA_SANDBOX: '0' }));
    const port = await freePort();
    opened(await launchChromium(`--remote-debugging-port=${port}`));

    async function audit(path: string): Promise<Result> {
      const flags = [`--port=${port}`, '--output=json', '--quiet', '--no-enable-error-reporting'];
      const { stdout } = await promisify(execFile)(
        process.execPath,
        ['node_modules/lighthouse/cli/index.js', shop.url + path, ...flags],
        { cwd: folder, maxBuffer: 50e6 },
      );
      return JSON.parse(stdout) as Result;
    }

    // A browser that has just started is still busy with itself.
    await audit('/');
    const held = [];
    for (const path of PATHS) {
      await fetch(shop.url + path);
      const results = [];
      for (let run = 0; run < RUNS; run += 1) results.push(await audit(path));
      for (const [name, atLeast] of Object.entries(TARGETS)) {
        const scores = results.map(({ categories }) => (categories[name]?.score ?? 0) * 100);
        held.push(report(`${path}, ${name}`, '', Math.round(percentile(scores, 50)), { atLeast }));
      }
      console.log(
        `    Points lost to: ${results.map((each) => lostPoints(each).join(', ')).join('; ')}`,
      );
    }
    return held.every(Boolean);
  });
}
