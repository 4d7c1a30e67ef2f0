import { containerName } from '@afiya/contracts/releases/layout';
import { connect, type Container } from '../composition/federation';
import { RemoteUnavailable } from '../composition/load-outcome';
import type {
  ModuleRef,
  Modules,
  PageRemote,
  Script,
  Snapshot,
} from '../composition/release-snapshot';
import { withTimeout } from '../composition/with-timeout';

/** Generous, since a slow phone connection is no fault. Nothing else waits for a remote this long. */
const DEADLINE_MS = 15_000;

function loadScript({ url, integrity = '' }: Script): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const script = document.createElement('script');
    script.src = url;
    script.integrity = integrity;
    script.crossOrigin = 'anonymous';
    script.onload = resolve;
    script.onerror = () => reject(new Error(`${url} did not load`));
    document.head.append(script);
  });
}

async function loadContainer({
  remote,
  entry,
  messages,
  needsRuntime,
}: PageRemote): Promise<Container> {
  if (needsRuntime) await import(/* webpackIgnore: true */ FEDERATION_URL);
  await Promise.all([loadScript(entry), messages && loadScript(messages)]);
  return connect(Reflect.get(globalThis, containerName(remote)) as Container);
}

/** Shares one attempt among callers, and forgets it if it fails, so that the next one tries anew. */
function once<T>(
  attempts: Map<string, Promise<T>>,
  key: string,
  start: () => Promise<T>,
): Promise<T> {
  let attempt = attempts.get(key);
  if (!attempt) {
    attempts.set(key, (attempt = start()));
    attempt.catch(() => attempts.delete(key));
  }
  return attempt;
}

export function createBrowserModules(
  snapshot: Snapshot,
  report: (error: unknown, owner: string) => void,
): Modules {
  const containers = new Map<string, Promise<Container>>();
  const loading = new Map<string, Promise<object>>();
  const loaded = new Map<string, object>();
  const keyOf = ({ remote, module }: ModuleRef): string => remote + module;

  async function fetchModule(ref: ModuleRef): Promise<object> {
    const remote = snapshot.find(({ remote }) => remote === ref.remote) as PageRemote;
    const container = await once(containers, ref.remote, () =>
      withTimeout(DEADLINE_MS, loadContainer(remote)),
    );
    const module = (await withTimeout(DEADLINE_MS, container.get(ref.module)))() as object;
    loaded.set(keyOf(ref), module);
    return module;
  }

  return {
    peek: (ref) => loaded.get(keyOf(ref)),
    load: (ref) =>
      once(loading, keyOf(ref), () =>
        fetchModule(ref).catch((cause: unknown) => {
          report(cause, ref.remote);
          throw new RemoteUnavailable(`${ref.remote} is unavailable`, { cause });
        }),
      ),
  };
}
