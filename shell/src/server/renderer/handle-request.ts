import { toastsSlice } from '../../toasts/toaster';
import { carriedToasts } from '../pages/flash-toasts';
import type { PageResult } from './messages';
import type { RequestScope } from './request-scope';
import { readsTheSame, type Inputs, type Reads } from './reuse/reads';
import type { RenderCache } from './reuse/render-cache';
import { addressOf, digest, renderingsFor, type FoundRendering } from './reuse/render-once';
import { splitState, type SplitState } from './reuse/split-state';
import { runLoader } from './run-loader';
import { createPreloading, type Preloaded } from './run-preloads';

type Troubles = Pick<PageResult, 'faults' | 'leftOut'>;

function troublesOf({ faults, modules }: RequestScope): Troubles {
  return { faults: faults.all, leftOut: [...modules.leftOut] };
}

function redirectOf(scope: RequestScope, { status, headers }: Response): PageResult {
  const toasts = carriedToasts(scope.platform.hostFor('shell').store.read(toastsSlice));
  return { status, location: headers.get('location') ?? '/', toasts, ...troublesOf(scope) };
}

/** `loaderReads` is left out if the loader might not give the same result again. */
function resultOf(
  scope: RequestScope,
  { rendering, shared, reads }: FoundRendering,
  { dataEnd }: SplitState,
  { traces, isComplete }: Preloaded,
  loaderReads?: Reads,
): PageResult {
  const troubles = troublesOf(scope);
  const result = { ...rendering, shared, dataEnd, ...troubles };
  const isRepeatable =
    rendering.isReusable &&
    isComplete &&
    traces.every((trace) => trace.isRepeatable()) &&
    troubles.faults.length + troubles.leftOut.length === 0;
  if (!isRepeatable || !loaderReads) return result;
  const allReads = [reads, loaderReads, ...traces.map((trace) => trace.reads)];
  return { ...result, cookiesRead: new Map(allReads.flatMap(({ cookies }) => [...cookies])) };
}

/**
 * Runs the preloads, and the page's loader and its render unless their results are known already.
 */
export function createRequestHandler(
  cache: RenderCache,
): (scope: RequestScope) => Promise<PageResult> {
  const preload = createPreloading();
  // One render for each turn of the event loop, so that checkout's calls are answered between them.
  let lastTurn = Promise.resolve();
  const nextTurn = (): Promise<void> =>
    (lastTurn = lastTurn.then(() => new Promise((resolve) => setImmediate(resolve))));

  return async (scope) => {
    const { page, platform, serialiser } = scope;
    const inputs = (): Inputs => ({ state: platform.state.getState(), cookies: page.cookies });
    const loadKey = page.revision && `${page.revision} ${addressOf(scope)}`;
    const known = loadKey ? cache.findLoad(loadKey, inputs()) : undefined;
    const [preloaded, loaded] = await Promise.all([preload(scope), !known && runLoader(scope)]);

    // A preload may have written a slice that the loader reads.
    if (known && readsTheSame(known.reads, inputs())) {
      const state = splitState(scope, preloaded.traces);
      const found = renderingsFor(cache, scope, state, known.hash).find();
      if (found) return resultOf(scope, found, state, preloaded, known.reads);
    }

    const { context, trace, hang } = loaded || (await runLoader(scope));
    if (context instanceof Response) return redirectOf(scope, context);
    serialiser.checkLoaderData(context);
    const hash = digest(serialiser.membersOf(context.loaderData));
    const state = splitState(scope, preloaded.traces);
    const renderings = renderingsFor(cache, scope, state, hash);
    let found = renderings.find();
    if (!found && !page.isPriority) await nextTurn();
    found ??= renderings.find() ?? renderings.render(context);

    const reads = trace.isRepeatable() && found.rendering.isReusable ? trace.reads : undefined;
    // A loader that writes a slice has to run each time, to write it.
    if (loadKey && reads && trace.written.size === 0 && known?.hash !== hash)
      cache.addLoad(loadKey, { reads, hash });
    return { ...resultOf(scope, found, state, preloaded, reads), hang };
  };
}
