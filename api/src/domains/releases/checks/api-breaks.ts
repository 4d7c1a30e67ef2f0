import { describeAnswer } from '@afiya/contracts/releases/describe-answer';
import type { ReleaseDescription } from '@afiya/contracts/releases/description';
import type { Route } from '../../../core/http/router';
import { schemaMismatch, type Shape } from './schema-mismatch';

/** A team's own service answers these. */
const SERVICES = '/api/ext/';

const isParameter = (segment: string): boolean => segment.startsWith(':');

function matches(route: Route, segments: readonly string[]): boolean {
  const served = route.path.split('/');
  return (
    (served.at(-1) === '*' || served.length === segments.length) &&
    served.every((part, at) => part === segments[at] || part === '*' || isParameter(part))
  );
}

/** The route that would answer. As in the router, a fixed segment wins over a parameter. */
function routeFor(routes: readonly Route[], method: string, path: string): Route | undefined {
  const segments = path.replace(/\?.*/, '').split('/');
  const looseness = (route: Route): number => route.path.split(/[:*]/).length;
  return routes
    .filter((route) => route.method === method && matches(route, segments))
    .sort((a, b) => looseness(a) - looseness(b))[0];
}

function answerMismatch(route: Route, read: Shape): string | undefined {
  if (!('response' in route)) return undefined;
  const sent = describeAnswer(route, 'sent');
  try {
    return schemaMismatch(sent, read);
  } catch {
    return "the release's record of it is not JSON Schema";
  }
}

/** The endpoints that a release calls and these routes lack, or answer in a way that it cannot read. */
export function apiBreaks(
  { endpoints = {} }: Pick<ReleaseDescription, 'endpoints'>,
  routes: readonly Route[],
): string[] {
  return Object.entries(endpoints).flatMap(([name, read]) => {
    const [method = '', path = ''] = name.split(' ');
    if (!path.startsWith('/api/') || path.startsWith(SERVICES)) return [];
    const route = routeFor(routes, method, path);
    if (!route) return `It calls ${name}, which the API does not serve`;
    const mismatch = answerMismatch(route, read);
    return mismatch ? `It cannot read the API's answer to ${name}: ${mismatch}` : [];
  });
}
