import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { containerName } from '@afiya/contracts/releases/layout';
import type { DevProxy } from './dev-proxy';
import { onChange } from './on-change';
import { watchRemote, type BuildListener } from './watch-remote';

/** Longer than a shell takes to see a new registry and load its container. */
const SHELL_CATCH_UP_MS = 900;

export const isRemote = (folder: string): boolean => existsSync(join(folder, 'src/manifest.ts'));

/** The folders of the named remotes, or of all. A name may also be a remote's folder. */
export function chooseRemotes(root: string, names: readonly string[]): string[] {
  const all = readdirSync(root).filter((name) => isRemote(join(root, name)));
  return (names.length > 0 ? names : all).map((name) => {
    const folder = [join(root, `mfe-${name}`), resolve(root, name)].find(isRemote);
    if (folder) return folder;
    const known = all.map((each) => each.replace('mfe-', '')).join(', ');
    throw new Error(`There is no remote named ${name}. There are: ${known}.`);
  });
}

export async function runFromSource(folder: string, proxy: DevProxy): Promise<void> {
  const listener: BuildListener = {
    built(source) {
      const { remote } = source.release.description;
      const message = { container: containerName(remote), hash: source.hash };
      console.log(`Built ${remote}`);
      proxy.sources.set(remote, source);
      proxy.tellTabs('built', message);
    },
    failed(remote, problems) {
      console.error(problems);
      proxy.tellTabs('built', { container: containerName(remote), problems });
    },
  };
  let stop = await watchRemote(folder, listener);

  // The manifest decides the webpack config, so a change to it takes a new compiler.
  onChange([join(folder, 'src')], /^manifest\.ts$/, async () => {
    await stop();
    stop = await watchRemote(folder, listener);
    setTimeout(proxy.reloadTabs, SHELL_CATCH_UP_MS);
  });
}
