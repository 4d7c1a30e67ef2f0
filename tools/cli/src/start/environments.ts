import { delimiter } from 'node:path';
import { localUrl, type Address } from './address';

type Variables = NodeJS.ProcessEnv;

/**
 * The shell runs remotes' code, so it is given these and nothing else. Its own token opens
 * only the API's calls for shells.
 */
const FOR_THE_SHELL = [
  'AFIYA_API_URL',
  'AFIYA_DRAIN_SECONDS',
  'AFIYA_METRICS_HOST',
  'AFIYA_RENDER_MEMORY_LIMIT_MB',
  'AFIYA_RENDER_TIME_LIMIT_MS',
  'AFIYA_SHELL_METRICS_PORT',
  'AFIYA_SHELL_TOKEN',
  'AFIYA_TRUST_PROXY',
  'LANG',
  'LOG_LEVEL',
  'NODE_EXTRA_CA_CERTS',
  'NODE_OPTIONS',
  'PUBLIC_URL',
  'SystemRoot',
  'TZ',
];

/** The environment with the command's own defaults. An empty variable counts as unset. */
export function withDefaults(given: Variables, address: Address, isDemo: boolean): Variables {
  return {
    PUBLIC_URL: localUrl(address),
    // Someone trying the demo wants to see its address, and not a line for every request.
    ...(isDemo && { AFIYA_DEMO: '1', AFIYA_SANDBOX: '1', LOG_LEVEL: 'warn' }),
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value)),
  };
}

const listeningOn = ({ host, port }: Address): Variables => ({ HOST: host, PORT: String(port) });

export function apiEnvironment(env: Variables, address: Address, bundled: string[]): Variables {
  return { AFIYA_BUNDLED_RELEASES: bundled.join(delimiter), ...env, ...listeningOn(address) };
}

export function shellEnvironment(env: Variables, address: Address): Variables {
  const allowed = Object.entries(env).filter(([name]) => FOR_THE_SHELL.includes(name));
  return { ...Object.fromEntries(allowed), ...listeningOn(address) };
}
