import { StartError, supervised, type Supervised } from '@afiya/serving/supervised-process';
import { Option, type Command } from 'commander';
import { Failure } from '../failure';
import { API_PROGRAM, BUNDLED_RELEASES, KIT_FOLDER, SHELL_PROGRAM } from '../installation';
import { print, withJson, type JsonOption } from '../output';
import { claimAddress, localUrl } from './address';
import { apiEnvironment, shellEnvironment, withDefaults } from './environments';

/** On a large machine, V8 would let a heap grow to four times its live size before collecting. */
const NODE_FLAGS = ['--heap-growing-percent=50'];
/** The shell makes little garbage for each request, so half of the usual room for it is enough. */
const SHELL_FLAGS = [...NODE_FLAGS, '--max-semi-space-size=8'];

/** glibc would give each of V8's helper threads a pool of memory of its own, and keep what they free. */
const ALLOCATOR = { MALLOC_ARENA_MAX: '1' };

interface StartOptions extends JsonOption {
  readonly demo?: boolean;
  readonly allowBrokenReleases?: boolean;
  readonly only?: 'shell' | 'api';
}

async function launch(options: StartOptions, api: Supervised, shell: Supervised): Promise<void> {
  const { only, demo = false } = options;
  if (only === 'shell' && !process.env.AFIYA_API_URL) {
    throw new Failure("--only shell needs the API's address in AFIYA_API_URL.");
  }
  const address = await claimAddress(process.env);
  const env = withDefaults(process.env, address, demo);
  if (options.allowBrokenReleases) env.AFIYA_ALLOW_BROKEN_RELEASES = '1';
  const notes: string[] = [];

  if (only !== 'shell') {
    const inner = only ? address : { host: '127.0.0.1', port: 0 };
    if (!only) env.AFIYA_SHELL_URL = localUrl(address);
    // Behind its own shell, the API has no load balancer to give notice to.
    const own = only ? env : { ...env, AFIYA_DRAIN_SECONDS: '0' };
    const ready = await api.start({
      ...ALLOCATOR,
      AFIYA_KIT: KIT_FOLDER,
      ...apiEnvironment(own, inner, BUNDLED_RELEASES),
    });
    env.AFIYA_API_URL = localUrl({ ...inner, port: ready.port });
    notes.push(...ready.notes);
  }
  if (only === 'api' && !process.env.PUBLIC_URL) {
    notes.push("Set PUBLIC_URL to the shell's address: links in e-mail and promotions need it.");
  }
  if (only !== 'api' && env.PUBLIC_URL?.startsWith('https:') && !env.AFIYA_TRUST_PROXY) {
    notes.push(
      "Set AFIYA_TRUST_PROXY to your proxy's address, or all shoppers share its rate limits.",
    );
  }
  if (only !== 'api') await shell.start({ ...ALLOCATOR, ...shellEnvironment(env, address) });

  const url = only ? localUrl(address) : env.PUBLIC_URL;
  const headline = `${only ? `The ${only}` : 'The shop'} is open at ${url}`;
  print(
    options,
    { url, notes, api_url: env.AFIYA_API_URL, processes: { api: api.pid, shell: shell.pid } },
    ['', headline, ...notes, 'Press Ctrl-C to stop.', ''].join('\n'),
  );
}

async function start(options: StartOptions): Promise<void> {
  const how = {
    nodeFlags: NODE_FLAGS,
    logsTo: options.json ? 2 : 'inherit',
    restarts: true,
  } as const;
  const api = supervised('API', API_PROGRAM, how);
  const shell = supervised('shell', SHELL_PROGRAM, { ...how, nodeFlags: SHELL_FLAGS });

  // The shell first, so that the pages it is finishing can still reach the API.
  let stopping: Promise<void> | undefined;
  const stop = (): Promise<void> => (stopping ??= shell.stop().then(api.stop));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => void stop().then(() => process.exit(0)));
  }

  try {
    await launch(options, api, shell);
  } catch (error) {
    const wasInterrupted = stopping !== undefined;
    await stop();
    if (!wasInterrupted) throw error instanceof StartError ? new Failure(error.message) : error;
  }
}

export function addStartCommand(program: Command): void {
  withJson(program.command('start'))
    .description('run the shop')
    .option('--demo', 'make 1 the default of AFIYA_DEMO and AFIYA_SANDBOX')
    .option('--allow-broken-releases', 'upgrade even if this version breaks live releases')
    .addOption(
      new Option('--only <part>', 'run one of its two processes').choices(['shell', 'api']),
    )
    .action(start);
}
