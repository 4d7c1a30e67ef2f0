import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import type { ProcessReport } from '@afiya/contracts/common/process-report';
import { startDevProxy, type DevProxy } from './dev-proxy';
import { fetchShell } from './fetch-shell';
import { shopClient } from './shop-client';
import { shopUpstream } from './shop-upstream';
import { runFromSource } from './source-remotes';

const HOST = '127.0.0.1';
/** Beside 3000, where a shop on this machine would be. */
const USUAL_PORT = 3001;

async function tryPort(port: number): Promise<number> {
  const server = createServer().listen(port, HOST);
  await once(server, 'listening');
  const { port: bound } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return bound;
}

function choosePort(wanted: string | undefined): Promise<number> {
  if (wanted === undefined) return tryPort(USUAL_PORT).catch(() => tryPort(0));
  return tryPort(/^\d+$/.test(wanted) ? Number(wanted) : NaN).catch(() => {
    throw new Error(`Port ${wanted} is in use, or is not a port. Choose another with --port.`);
  });
}

/** The shell ends with this process, as its channel closes. It is given no token. */
function startShell(program: string, url: URL, proxy: DevProxy): Promise<void> {
  const { LOG_LEVEL = 'warn', NODE_EXTRA_CA_CERTS, SystemRoot } = process.env;
  const address = { HOST, PORT: url.port, PUBLIC_URL: url.origin, AFIYA_API_URL: proxy.url };
  const env = { LOG_LEVEL, NODE_EXTRA_CA_CERTS, SystemRoot, ...address };
  const shell = fork(program, { env, execArgv: [] });
  return new Promise((resolve, reject) => {
    shell.on('message', (report: ProcessReport) => {
      if (report.type === 'failed') reject(new Error(report.message));
      if (report.type === 'ready') resolve();
    });
    shell.once('close', (code) => process.exit(code ?? 1));
  });
}

/**
 * Shows remotes from source in a running shop's pages. Production React cannot refresh a component,
 * so that shop's shell runs here, built for development, and takes all else from the shop.
 */
export async function runAgainst(address: string, folders: string[], port?: string): Promise<void> {
  const shop = shopClient(address);
  const url = new URL(`http://${HOST}:${await choosePort(port)}`);
  const upstream = shopUpstream(shop);
  await upstream.registry();

  const proxy = await startDevProxy(upstream);
  const [shell] = await Promise.all([
    fetchShell(shop, process.cwd()),
    ...folders.map((folder) => runFromSource(folder, proxy)),
  ]);
  await startShell(shell, url, proxy);

  const pages = [...proxy.sources.values()]
    .map(({ release }) => release.description.routes.find(({ path }) => !/[:*]/.test(path)))
    .flatMap((route) => (route ? [`  ${url.origin}${route.path}`] : []));
  const notes = [
    `The shop is open at ${url.origin}`,
    ...pages,
    `Only you see your code. Carts, accounts and orders are those of ${shop.origin}.`,
  ];
  console.log(['', ...notes, ''].join('\n'));
}
