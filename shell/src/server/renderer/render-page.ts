import type { Platform, PlatformParts, SlotFill } from '@afiya/platform/host';
import type { StaticHandlerContext } from 'react-router';
import { matchedRoute } from '../../composition/matched-route';
import type { Outcome } from '../../composition/load-outcome';
import { fillsIn, type Modules, type PlacedFill } from '../../composition/release-snapshot';
import type { Routing } from './release-routing';
import { renderMarkup, type Markup } from './render-markup';

export interface PageToRender extends Routing {
  readonly context: StaticHandlerContext;
  readonly modules: Modules;
  /** A store renders its initial state on the server, so each pass gets one made after loading. */
  platformWith(fillsOf: PlatformParts['fillsOf']): Platform;
  report(error: unknown, owner: string): void;
}

export interface RenderedPage {
  readonly markup: Markup;
  readonly fills: readonly PlacedFill[];
  readonly failedFills: readonly string[];
}

interface Pass {
  readonly markup: Markup;
  readonly rendered: readonly PlacedFill[];
  readonly threw: ReadonlySet<PlacedFill>;
}

function renderPass(page: PageToRender, failed: Set<string>, unguarded?: string): Pass {
  const rendered: PlacedFill[] = [];
  const threw = new Set<PlacedFill>();
  const bySlot: Record<string, SlotFill[]> = {};

  function toSlotFill(fill: PlacedFill): SlotFill {
    const loaded = page.modules.peek(fill) as { Fill: SlotFill['Component'] } | undefined;
    if (!loaded) failed.add(fill.id);
    const Component = loaded && !failed.has(fill.id) ? loaded.Fill : null;
    if (Component) rendered.push(fill);
    return {
      id: fill.id,
      owner: fill.remote,
      Component,
      unguarded: fill.id === unguarded,
      onServerFailure: () => threw.add(fill),
    };
  }

  // A cached selector can keep its platform alive, which must not keep the whole page too.
  const { proxy: fillsOf, revoke } = Proxy.revocable(
    (slot: string) => (bySlot[slot] ??= fillsIn(page.snapshot, slot).map(toSlotFill)),
    {},
  );
  const platform = page.platformWith(fillsOf);
  const markup = renderMarkup(page.context, { platform, modules: page.modules });
  revoke();
  return { markup, rendered, threw };
}

/** Suspense hides a fill's error on the server, so the page is rendered once more without it. */
function errorOf(fill: PlacedFill, page: PageToRender, failed: Set<string>): unknown {
  try {
    renderPass(page, failed, fill.id);
  } catch (error) {
    return error;
  }
  return new Error(`${fill.module} could not render`);
}

/**
 * Error boundaries do not run on the server. So a page that throws is rendered again as the error
 * screen, and a fill that throws is rendered again as its fallback. A healthy page takes one pass.
 */
export function renderPage(page: PageToRender): RenderedPage {
  const failed = new Set<string>();
  let pass: Pass;
  try {
    pass = renderPass(page, failed);
  } catch (error) {
    const { id, route } = matchedRoute(page.context.matches);
    page.report(error, route?.remote ?? 'shell');
    page.context.loaderData[id] = { problem: { status: 500 } } satisfies Outcome;
    pass = renderPass(page, failed);
  }

  while (pass.threw.size > 0) {
    for (const fill of pass.threw) {
      page.report(errorOf(fill, page, failed), fill.remote);
      failed.add(fill.id);
    }
    pass = renderPass(page, failed);
  }
  return { markup: pass.markup, fills: pass.rendered, failedFills: [...failed] };
}
