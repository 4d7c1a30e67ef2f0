import { supervised } from '@afiya/serving/supervised-process';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { buildProgram } from '../program/build-program';
import { buildShell } from '../shell/build-shell';
import { startDevProxy } from './dev-proxy';
import { onChange } from './on-change';
import { chooseRemotes, runFromSource } from './source-remotes';
import { apiUpstream } from './upstream';

const SOURCE = /\.(tsx?|po)$/;

function bundledReleases(root: string): string {
  const { afiya } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as {
    afiya: { bundledRemotes: string[] };
  };
  return afiya.bundledRemotes.map((folder) => join(root, folder, 'dist')).join(delimiter);
}

/** Runs the shop with the named remotes (or all) from source, and the rest from their releases. */
export async function runDev(root: string, names: readonly string[], PORT = '3000'): Promise<void> {
  const remotes = chooseRemotes(root, names);
  const { HOST = '127.0.0.1', LOG_LEVEL = 'warn' } = process.env;
  const PUBLIC_URL = process.env.PUBLIC_URL || `http://${HOST}:${PORT}`;
  const shellOutput = join(root, 'shell/.turbo/dev', PORT);
  const how = { nodeFlags: ['--enable-source-maps'] };
  const api = supervised('API', join(root, 'api/dist/main.js'), how);
  const shell = supervised('shell', join(shellOutput, 'server/main.js'), how);
  let apiUrl = '';
  const proxy = await startDevProxy(apiUpstream(() => apiUrl));

  async function startApi(): Promise<string[]> {
    await api.stop();
    const { port, notes } = await api.start({
      AFIYA_DEMO: '1',
      AFIYA_SANDBOX: '1',
      AFIYA_BUNDLED_RELEASES: bundledReleases(root),
      AFIYA_KIT: join(root, 'tools/kit/dist'),
      ...process.env,
      ...{ HOST: '127.0.0.1', PORT: '0', PUBLIC_URL, LOG_LEVEL },
    });
    apiUrl = `http://127.0.0.1:${port}`;
    return notes;
  }
  const buildDevShell = (): Promise<void> =>
    buildShell(join(root, 'shell'), shellOutput, 'development');
  async function startShell(): Promise<unknown> {
    // An open stream would keep the running shell from closing.
    proxy.reloadTabs();
    await shell.stop();
    return shell.start({ HOST, PORT, PUBLIC_URL, LOG_LEVEL, AFIYA_API_URL: proxy.url });
  }

  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, async () => {
      proxy.reloadTabs();
      await Promise.all([shell.stop(), api.stop()]);
      process.exit(0);
    });
  }

  const [notes] = await Promise.all([
    startApi(),
    buildDevShell(),
    ...remotes.map((folder) => runFromSource(folder, proxy)),
  ]);
  await startShell();
  console.log(['', `The shop is open at ${PUBLIC_URL}`, ...notes, ''].join('\n'));

  onChange([join(root, 'api/src'), join(root, 'contracts/src')], SOURCE, async () => {
    await buildProgram(join(root, 'api'));
    await startApi();
    console.log('Restarted the API');
  });
  onChange([join(root, 'shell/src'), join(root, 'platform/src')], SOURCE, async () => {
    await buildDevShell();
    await startShell();
    console.log('Restarted the shell');
  });
}
