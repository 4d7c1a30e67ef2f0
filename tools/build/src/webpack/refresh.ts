import { fileURLToPath } from 'node:url';

const file = (name: string): string =>
  fileURLToPath(new URL(`../../refresh/${name}`, import.meta.url));

/** The pieces of fast refresh that webpack loads by path. */
export const REFRESH = {
  shellHook: file('shell-hook.js'),
  remoteClient: file('remote-client.js'),
  loader: file('loader.cjs'),
};
