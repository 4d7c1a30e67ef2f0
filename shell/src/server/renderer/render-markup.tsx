import createCache from '@emotion/cache';
import { renderToString } from 'react-dom/server';
import {
  createStaticRouter,
  StaticRouterProvider,
  type RouteObject,
  type StaticHandlerContext,
} from 'react-router';
import type { Visit } from '../../composition/load-page';
import { STYLE_KEY } from '../../composition/page-data';
import { Shop } from '../../composition/shop';
import { vendorPrefixes } from './vendor-prefixes';

/** One list for all renders, since emotion keeps its compiled rules by the list's identity. */
const STYLE_PLUGINS = [vendorPrefixes];

export interface Markup {
  /** The title, meta and link elements that pages rendered. */
  readonly head: string;
  readonly body: string;
  readonly css: string;
  readonly styleIds: readonly string[];
}

/** One pass of React over the page. Styles go in the head, since inline ones break hydration. */
export function renderMarkup(
  context: StaticHandlerContext,
  visit: Pick<Visit, 'platform' | 'modules'>,
): Markup {
  const styles = createCache({ key: STYLE_KEY, stylisPlugins: STYLE_PLUGINS });
  styles.compat = true;
  // The router copies every route that it is given, and a render needs only those that matched.
  const branch = context.matches.reduceRight<RouteObject[] | undefined>(
    (children, { route }) => [{ ...route, children } as RouteObject],
    undefined,
  );
  const router = createStaticRouter(branch ?? [], context);
  const html = renderToString(
    <Shop {...visit} styles={styles}>
      <StaticRouterProvider router={router} context={context} hydrate={false} />
    </Shop>,
  );
  // React puts what belongs in the head first, and the frame always starts with a div.
  const bodyStart = html.indexOf('<div');
  return {
    head: html.slice(0, bodyStart),
    body: html.slice(bodyStart),
    css: Object.values(styles.inserted).join(''),
    styleIds: Object.keys(styles.inserted),
  };
}
