import { INTERNAL_PATHS, registrySchema, type Registry } from '@afiya/contracts/releases/registry';
import { REVISION_HEADER } from '@afiya/contracts/shell/revision';
import type { FastifyBaseLogger } from 'fastify';
import { withTimeout } from '../../composition/with-timeout';
import type { ApiConnection } from '../api-connection';
import { shellTokenFor } from '../shell-token';

const INTERVAL_MS = 400;
const DEADLINE_MS = 3000;
const PAGE_WAIT_MS = 1000;

export interface RegistryWatch {
  /**
   * Brings the registry up to date, and resolves with the API's revision, or with nothing if the API
   * is away. All who ask while one call is out share the next, so none hears an answer older than
   * their question.
   */
  check(): Promise<string | undefined>;
  stop(): void;
}

/**
 * Asks the API for the registry a few times a second, which costs a 304 while nothing changes.
 * `onTick` gets the last good registry, however long the API is away. Each call waits for `gather`.
 */
export function watchRegistry(
  api: Pick<ApiConnection, 'pool'>,
  log: FastifyBaseLogger,
  onTick: (registry: Registry) => void,
  gather = (): Promise<void> | void => undefined,
): RegistryWatch {
  let registry: Registry | undefined;
  let etag = '';
  let failing = false;
  let stopped = false;
  let timer: NodeJS.Timeout | undefined;
  let running: Promise<unknown> = Promise.resolve();
  let next: Promise<string | undefined> | undefined;

  async function read(): Promise<string | undefined> {
    const { statusCode, headers, body } = await api.pool.request({
      method: 'GET',
      path: INTERNAL_PATHS.registry,
      headers: { 'if-none-match': etag, ...shellTokenFor(INTERNAL_PATHS.registry) },
      headersTimeout: DEADLINE_MS,
      bodyTimeout: DEADLINE_MS,
    });
    const text = await body.text();
    if (statusCode !== 304) {
      if (statusCode !== 200) throw new Error(`The registry answered ${statusCode}`);
      registry = registrySchema.parse(JSON.parse(text));
      etag = String(headers.etag);
      if (!stopped) onTick(registry);
    }
    if (failing) log.warn('The registry answers again');
    failing = false;
    return headers[REVISION_HEADER]?.toString();
  }

  function noteFailure(err: unknown): undefined {
    if (!failing && !stopped) log.warn({ err }, 'The registry is out of reach; keeping the last');
    failing = true;
  }

  function readNext(): Promise<string | undefined> {
    if (next) return next;
    const queued = running.then(gather).then(() => {
      next = undefined;
      return read().catch(noteFailure);
    });
    running = next = queued;
    return queued;
  }

  async function tick(): Promise<void> {
    await readNext();
    if (stopped) return;
    if (registry) onTick(registry);
    timer = setTimeout(tick, INTERVAL_MS);
  }

  void tick();
  return {
    // Only the timer waits for an API that is away. A page has its own calls to wait for.
    check: async () =>
      failing ? undefined : withTimeout(PAGE_WAIT_MS, readNext()).catch(() => undefined),
    stop() {
      stopped = true;
      clearTimeout(timer);
    },
  };
}
