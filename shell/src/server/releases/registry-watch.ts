import { INTERNAL_PATHS, registrySchema, type Registry } from '@afiya/contracts/releases/registry';
import type { FastifyBaseLogger } from 'fastify';
import type { ApiConnection } from '../api-connection';
import { shellTokenFor } from '../shell-token';

const INTERVAL_MS = 400;
const DEADLINE_MS = 3000;

/**
 * Asks the API for the registry a few times a second, which costs a 304 while nothing changes.
 * `onTick` gets the last good registry, however long the API is away. Returns how to stop.
 */
export function watchRegistry(
  api: ApiConnection,
  log: FastifyBaseLogger,
  onTick: (registry: Registry) => void,
): () => void {
  let registry: Registry | undefined;
  let etag = '';
  let failing = false;
  let stopped = false;
  let timer: NodeJS.Timeout | undefined;

  async function read(): Promise<void> {
    const { statusCode, headers, body } = await api.pool.request({
      method: 'GET',
      path: INTERNAL_PATHS.registry,
      headers: { 'if-none-match': etag, ...shellTokenFor(INTERNAL_PATHS.registry) },
      headersTimeout: DEADLINE_MS,
      bodyTimeout: DEADLINE_MS,
    });
    const text = await body.text();
    if (statusCode === 304) return;
    if (statusCode !== 200) throw new Error(`The registry answered ${statusCode}`);
    registry = registrySchema.parse(JSON.parse(text));
    etag = String(headers.etag);
  }

  async function tick(): Promise<void> {
    try {
      await read();
      if (failing) log.warn('The registry answers again');
      failing = false;
    } catch (err) {
      if (!failing && !stopped) log.warn({ err }, 'The registry is out of reach; keeping the last');
      failing = true;
    }
    if (stopped) return;
    if (registry) onTick(registry);
    timer = setTimeout(tick, INTERVAL_MS);
  }

  void tick();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
