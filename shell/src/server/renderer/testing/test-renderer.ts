import { sessionSlice } from '@afiya/contracts/shell/session';
import { settingsSlice } from '@afiya/contracts/shell/settings';
import type { ApiTransport } from '../../api-connection';
import { createRequestHandler } from '../handle-request';
import type { LoadedRelease } from '../loaded-releases';
import type { PageRequest, PageResult } from '../messages';
import { createRoutings } from '../release-routing';
import { createScopes, type Services } from '../request-scope';
import { createRenderCache } from '../reuse/render-cache';

const route = { id: 'home', path: '/quiz', layout: 'none', access: 'public', slots: [] };

/** A renderer in this process, whose one remote is these exports: a page, its loader and a preload. */
export function testRenderer(
  exposed: object,
  transport: ApiTransport,
): (request?: Partial<PageRequest>) => Promise<PageResult> {
  const services = {
    api: { transport: () => transport },
    log: { error: () => undefined },
    tracker: { enter: () => () => undefined, follow: (_, work) => work(), leave: (work) => work() },
  } as Omit<Services, 'log'> as Services;
  const openScope = createScopes(services, createRoutings());
  const handle = createRequestHandler(createRenderCache());
  const description = {
    remote: 'quiz',
    routes: [{ ...route, module: './page', loader: './loader' }],
    preload: './preload',
    fills: [],
    files: {},
    channels: {},
  };
  const all = { Page: () => null, loader: () => null, preload: () => undefined, ...exposed };
  const modules = new Map(['./page', './loader', './preload'].map((name) => [name, all]));
  const release = { remote: 'quiz', release: { release: 'q1', description }, modules };

  return ({ state, ...request } = {}) => {
    const page: PageRequest = {
      url: 'http://shop.example.com/quiz',
      caller: { id: '1', ip: '127.0.0.1' },
      cookies: {},
      state: {
        [settingsSlice.name]: settingsSlice.initial,
        [sessionSlice.name]: { customer: null },
        ...state,
      },
      ...request,
    };
    return handle(openScope(1, { page, barred: [] }, [release as unknown as LoadedRelease]));
  };
}
