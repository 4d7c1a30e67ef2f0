import { cpus } from 'node:os';
import { benchmarkFirstTap } from './browser/first-tap';
import { benchmarkInteractions } from './browser/interactions';
import { benchmarkLighthouse } from './browser/lighthouse';
import { benchmarkPageLoads } from './browser/page-loads';
import { benchmarkBulkOrders } from './bulk-orders';
import { benchmarkFlood } from './flood';
import { benchmarkImports, benchmarkRepricing } from './imports';
import { benchmarkMemory } from './memory';
import { benchmarkMovingIn } from './moving-in';
import { benchmarkOrders } from './orders';
import { benchmarkPages } from './pages';
import { benchmarkPromotions } from './promotions';
import { benchmarkReleases } from './releases';
import { benchmarkRestock } from './restock';
import { benchmarkScale } from './scale';
import { benchmarkThroughput } from './throughput';

/** Each prints its figures, and says whether its targets held. */
const BENCHMARKS: Record<string, () => Promise<boolean>> = {
  loads: benchmarkPageLoads,
  'first-tap': benchmarkFirstTap,
  interactions: benchmarkInteractions,
  lighthouse: benchmarkLighthouse,
  pages: benchmarkPages,
  flood: benchmarkFlood,
  throughput: benchmarkThroughput,
  scale: benchmarkScale,
  promotions: benchmarkPromotions,
  memory: benchmarkMemory,
  releases: benchmarkReleases,
  imports: benchmarkImports,
  repricing: benchmarkRepricing,
  orders: benchmarkOrders,
  bulk: benchmarkBulkOrders,
  moving: benchmarkMovingIn,
  restock: benchmarkRestock,
};

const asked = process.argv.slice(2);
if (asked.some((name) => !(name in BENCHMARKS))) {
  console.error(`Usage: npm run bench -- [${Object.keys(BENCHMARKS).join('] [')}]`);
  process.exit(asked.includes('--help') ? 0 : 2);
}

console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const [name, run] of Object.entries(BENCHMARKS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n${name}`);
  if (!(await run())) process.exitCode = 1;
}
