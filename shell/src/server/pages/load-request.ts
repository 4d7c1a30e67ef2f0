import { sessionSlice } from '@afiya/contracts/shell/session';
import { settingsSlice } from '@afiya/contracts/shell/settings';
import type { Platform, Transport } from '@afiya/platform/host';
import type { FastifyReply } from 'fastify';
import type { StaticHandlerContext } from 'react-router';
import type { Visit } from '../../composition/load-page';
import { toastsSlice } from '../../toasts/toaster';
import { readSession } from '../gateway/read-session';
import { readToken } from '../gateway/token-cookie';
import type { Part } from '../releases/composer';
import type { Shell } from '../shell';
import { takeFlashToasts } from './flash-toasts';
import { modulesOf, type Routing } from './release-routing';
import type { PageFaults } from './page-faults';
import { createPreloading } from './run-preloads';
import { serverPlatform } from './server-platform';
import { createSettingsReader } from './shop-settings';

const LOADER_DEADLINE_MS = 10_000;

export interface PageRequest {
  readonly reply: FastifyReply;
  readonly url: URL;
  readonly parts: readonly Part[];
  readonly routing: Routing;
  readonly faults: PageFaults;
}

export interface LoadedRequest {
  readonly platform: Platform;
  readonly transport: Transport;
  /** A response is a loader's redirect. */
  readonly result: StaticHandlerContext | Response;
}

/** Gathers what a page shows: the session and settings first, then its loader and the preloads. */
export function createRequestLoader(shell: Shell): (page: PageRequest) => Promise<LoadedRequest> {
  const readSettings = createSettingsReader();
  const preload = createPreloading();

  return async ({ reply, url, parts, routing, faults }) => {
    const { request } = reply;
    const token = readToken(request);
    const [settings, customer] = await Promise.all([
      readSettings(shell.api.transport(request)),
      readSession(shell, reply, token).catch(() => undefined),
    ]);

    const transport = shell.api.transport(request, customer ? token : undefined);
    const platform = serverPlatform(request, {
      transport,
      report: faults.report,
      fillsOf: () => [],
      state: {
        [settingsSlice.name]: settings,
        [sessionSlice.name]: { customer: customer ?? null },
        [toastsSlice.name]: takeFlashToasts(reply, shell.config),
      },
    });

    const visit: Visit = {
      platform,
      modules: modulesOf(parts),
      deadline: LOADER_DEADLINE_MS,
      isSessionUnknown: customer === undefined,
    };
    const [result] = await Promise.all([
      routing.handler.query(new Request(url), { requestContext: visit }),
      preload(parts, platform, url),
    ]);
    return { platform, transport, result };
  };
}
