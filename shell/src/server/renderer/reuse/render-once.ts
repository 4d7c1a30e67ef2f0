import { hash } from 'node:crypto';
import type { StaticHandlerContext } from 'react-router';
import type { SharedPart } from '../messages';
import { pageContent } from '../page-content';
import type { RequestScope } from '../request-scope';
import type { KnownRendering, RenderCache } from './render-cache';
import type { SplitState } from './split-state';

export type FoundRendering = KnownRendering & { readonly shared?: SharedPart };

export const digest = (text: string): string => hash('sha256', text, 'base64');

export function addressOf({ releases, page }: RequestScope): string {
  return `${releases.map(({ release }) => release.release).join()} ${page.url}`;
}

export interface Renderings {
  /** An earlier rendering of the same data, if this shopper would see no difference. */
  find(): FoundRendering | undefined;
  render(context: StaticHandlerContext): FoundRendering;
}

/** The renderings of a request's address, for one result of its loader. */
export function renderingsFor(
  cache: RenderCache,
  scope: RequestScope,
  state: SplitState,
  loadHash: string,
): Renderings {
  const { page, routing, modules, faults, serialiser } = scope;
  const key = `${loadHash} ${digest(state.sharedJson)} ${addressOf(scope)}`;
  return {
    find: () =>
      cache.findRendering(key, { state: state.all, cookies: page.cookies }, page.held ?? []),
    render(context) {
      const trace = scope.newTrace();
      const { shared, rendering } = pageContent(
        {
          ...routing,
          context,
          modules,
          report: faults.report,
          platformWith(fillsOf) {
            const platform = scope.platformWith(state.all, fillsOf);
            return page.isPassing ? platform : trace.watch(platform);
          },
        },
        state.shared,
        serialiser,
        page.locale ?? 'en',
      );
      const isReusable =
        rendering.isReusable && !page.isPassing && trace.isRepeatable() && trace.written.size === 0;
      // The shared slices are in the key, so they need not be compared again.
      const selections = trace.reads.selections.filter(
        ({ slice }) => !Object.hasOwn(state.shared, slice.name),
      );
      const known = {
        reads: { ...trace.reads, selections },
        rendering: { ...rendering, isReusable },
      };
      if (isReusable) cache.addRendering(key, known, shared);
      return { ...known, shared };
    },
  };
}
