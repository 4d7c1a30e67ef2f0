import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { drillBadInput } from './bad-input';
import { drillCrashes } from './crashes';
import { ENGINES, type DrillOptions, type Engine } from './drill';
import { drillFlashSale } from './flash-sale';
import { drillOutages } from './outages';
import { drillUpgrade } from './upgrade/upgrade';

type Drill = (options: DrillOptions) => Promise<boolean>;

/** Each prints its figures, and says whether its promise held. */
const DRILLS: Record<string, { run: Drill; engines: readonly Engine[] }> = {
  crashes: { run: drillCrashes, engines: ENGINES },
  'flash-sale': { run: drillFlashSale, engines: ['postgresql'] },
  'bad-input': { run: drillBadInput, engines: ENGINES },
  outages: { run: drillOutages, engines: ENGINES },
  upgrade: { run: drillUpgrade, engines: ENGINES },
};

function usage(exitCode: number): never {
  const names = Object.keys(DRILLS).join('|');
  console.error(
    `Usage: npm run drill -- ${names} [--size N] [--seed WORD] [--engine ${ENGINES.join('|')}]`,
  );
  process.exit(exitCode);
}

function readArguments() {
  const text = { type: 'string' } as const;
  const options = { size: text, seed: text, engine: text, help: { type: 'boolean' } } as const;
  try {
    return parseArgs({ options, allowPositionals: true });
  } catch {
    return usage(2);
  }
}

const { values, positionals } = readArguments();
if (values.help) usage(0);
const { size, seed = 'afiya', engine: only } = values;
const drill = DRILLS[positionals.join()] ?? usage(2);
const engines = drill.engines.filter((engine) => engine === (only ?? engine));
if (engines.length === 0 || !/^[1-9]\d*$/.test(size ?? '1') || !/^\w+$/.test(seed)) usage(2);

console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const engine of engines) {
  console.log(`\n${positionals.join()}, ${engine}, seed ${seed}`);
  const startedAt = performance.now();
  const held = await drill.run({ engine, size: size ? Number(size) : undefined, seed });
  console.log(
    `  ${held ? 'Held' : 'BROKEN'}, in ${Math.round((performance.now() - startedAt) / 1000)} s`,
  );
  if (!held) process.exitCode = 1;
}
