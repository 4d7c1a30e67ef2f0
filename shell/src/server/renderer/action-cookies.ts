import type { ReleaseCookie } from '@afiya/contracts/releases/description';
import type { ActionHost } from '@afiya/platform';
import type { CookieChange, PageRequest } from './messages';

/** Once encoded. Browsers drop a cookie of 4 kB, and servers refuse headers of 16 kB in all. */
const MAX_VALUE_BYTES = 2000;

export interface ActionCookies {
  /** As the request's, with the action's changes. */
  readonly current: PageRequest['cookies'];
  readonly set: ActionHost['setCookie'];
  changes(): CookieChange[];
}

export function actionCookies(
  sent: PageRequest['cookies'],
  declared: readonly ReleaseCookie[] = [],
): ActionCookies {
  const current = { ...sent };
  return {
    current,
    set(name, value) {
      if (!declared.some((cookie) => cookie.name === name))
        throw new Error(`The cookie ${name} is not listed in the manifest`);
      if (encodeURIComponent(value ?? '').length > MAX_VALUE_BYTES)
        throw new Error(`The cookie ${name} is longer than ${MAX_VALUE_BYTES} bytes`);
      current[name] = value ? String(value) : undefined;
    },
    changes: () =>
      declared
        .filter(({ name }) => current[name] !== sent[name])
        .map(({ name, days }) => ({ name, days, value: current[name] })),
  };
}
