import type { Slice } from '@afiya/contracts/common/channels';
import type { Host } from '@afiya/platform';
import { createApiClient, type Platform, type Transport } from '@afiya/platform/host';
import type { ApiTransport } from '../../api-connection';
import { LANGUAGES } from '../../languages';
import { directFetches } from './direct-fetches';
import { selected, type Reads, type Selection } from './reads';

/** Watches what one loader, preload or render does with its host. */
export interface Trace {
  readonly reads: Reads;
  /** The names of the slices that it wrote. */
  readonly written: ReadonlySet<string>;
  /** Whether it did nothing but read, write slices, and get answers that hold for the revision. */
  isRepeatable(): boolean;
  /** The platform to give it. */
  watch(platform: Platform): Platform;
}

export function createTrace(api: ApiTransport, revision: string | undefined): Trace {
  const reads: Reads = { cookies: new Map(), selections: [] };
  const written = new Set<string>();
  const fetchesBefore = directFetches();
  let unsharedCalls = 0;
  let hasEffects = false;

  // Counted before it is sent, so that a call which nobody awaits counts too.
  const counted: Transport = async (request) => {
    unsharedCalls += 1;
    const answer = await api(request);
    if (revision && answer.revision === revision) unsharedCalls -= 1;
    return answer;
  };

  function effect<Args extends unknown[], Result>(run: (...args: Args) => Result) {
    return (...args: Args): Result => {
      hasEffects = true;
      return run(...args);
    };
  }

  function watch(platform: Platform): Platform {
    const hosts = new Map<string, Host>();

    function onSelect<Value>(slice: Slice<Value>, select?: (value: Value) => unknown): void {
      if (written.has(slice.name)) return;
      const read = { slice, select } as Selection;
      const value = selected(platform.state.getState(), read);
      const isKnown = (each: Selection): boolean =>
        each.select === read.select && each.slice.name === slice.name && each.value === value;
      if (!reads.selections.some(isKnown)) reads.selections.push({ ...read, value });
    }

    function watchHost({ locale, store, bus, toast, session, cookie, report }: Host): Host {
      return {
        locale,
        api: createApiClient(counted, LANGUAGES[locale]),
        session,
        report: effect(report),
        bus: { emit: effect(bus.emit), on: effect(bus.on), follow: effect(bus.follow) },
        toast: { show: effect(toast.show), dismiss: effect(toast.dismiss) },
        cookie(name) {
          reads.cookies.set(name, cookie(name));
          return cookie(name);
        },
        store: {
          subscribe: effect(store.subscribe),
          read(slice) {
            onSelect(slice);
            return store.read(slice);
          },
          write(slice, next) {
            if (typeof next === 'function') onSelect(slice);
            store.write(slice, next);
            written.add(slice.name);
          },
        },
      };
    }

    return {
      ...platform,
      onSelect,
      hostFor(owner) {
        const host = hosts.get(owner) ?? watchHost(platform.hostFor(owner));
        hosts.set(owner, host);
        return host;
      },
    };
  }

  return {
    reads,
    written,
    watch,
    isRepeatable: () => !hasEffects && unsharedCalls === 0 && directFetches() === fetchesBefore,
  };
}
