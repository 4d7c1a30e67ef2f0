import { shopLocales, splitLocale } from '@afiya/contracts/i18n/locale';
import { navigationSlice } from '@afiya/contracts/shell/navigation';
import { sessionSlice } from '@afiya/contracts/shell/session';
import { settingsSlice, type Settings } from '@afiya/contracts/shell/settings';
import type { FastifyReply } from 'fastify';
import { toastsSlice } from '../../toasts/toaster';
import { isShellCookie } from '../cookies';
import { readSession } from '../gateway/read-session';
import { keptTrafficSource } from '../gateway/source-cookie';
import { readToken } from '../gateway/token-cookie';
import type { PageRequest } from '../renderer/messages';
import type { Shell } from '../shell';
import { takeFlashToasts } from './flash-toasts';
import { previewTimeFor } from './preview-time';
import { createSettingsReader } from './shop-settings';

export interface ReadRequest {
  readonly page: PageRequest;
  readonly settings: Settings;
  /** Whether its state is the one that every guest has at this revision. */
  readonly isPlainGuest: boolean;
}

export type PageRequestReader = (
  reply: FastifyReply,
  url: URL,
  revision: string | undefined,
) => Promise<ReadRequest>;

/** Gathers what a renderer must know of a request: the settings, the session and the cookies. */
export function createPageRequestReader(shell: Shell): PageRequestReader {
  const readSettings = createSettingsReader();
  const { api } = shell;

  return async (reply, url, revision) => {
    const { request } = reply;
    const token = readToken(request);
    const [asked] = splitLocale(url.pathname);
    const [current, customer] = await Promise.all([
      readSettings(api.transport(request), revision, asked),
      readSession(shell, reply, token).catch(() => undefined),
    ]);
    const previewTime = previewTimeFor(shell, reply, customer);
    const caller = {
      id: request.id,
      ip: request.ip,
      previewTime,
      trafficSource: keptTrafficSource(request),
    };
    // A reader of its own, since the shared one would keep these menus for shoppers.
    const {
      settings,
      navigation,
      revision: settingsRevision,
    } = previewTime
      ? await createSettingsReader()(api.transport(caller, token), undefined, asked)
      : current;
    const cookies = Object.entries(request.cookies).filter(([name]) => !isShellCookie(name));
    const toasts = takeFlashToasts(reply, shell.config);
    const page: PageRequest = {
      url: url.href,
      locale: shopLocales(settings).includes(asked) ? asked : 'en',
      caller,
      cookies: Object.fromEntries(cookies),
      token: customer ? token : undefined,
      state: {
        [settingsSlice.name]: settings,
        [navigationSlice.name]: navigation,
        [sessionSlice.name]: { customer: customer ?? null },
        [toastsSlice.name]: toasts,
      },
      isSessionUnknown: customer === undefined,
      isApiSilent: api.hasTimedOut(request),
      // Without one, a preview neither uses nor leaves a loader's result.
      revision: previewTime ? undefined : revision,
    };
    const isCurrent = revision !== undefined && settingsRevision === revision;
    return { page, settings, isPlainGuest: isCurrent && !token && toasts.length === 0 };
  };
}
