import { ApiError } from '@afiya/platform';
import { ACTION_FIELD, formAgain, UNCERTAIN_POST } from '@afiya/platform/host';
import { msg } from '@afiya/shared-ui';
import { LANGUAGES } from '../languages';
import type { Part } from '../releases/composer';
import { RendererStopped } from '../renderer-pool/renderer-process';
import type { ActionReport, PageRequest } from '../renderer/messages';
import type { Shell } from '../shell';

const UNAVAILABLE = msg('This could not be sent just now. Please try again in a moment');

function notDone(form: URLSearchParams, message: string): ActionReport {
  const toasts = [{ id: 1, message, type: 'danger' as const }];
  return { outcome: formAgain(form, 503), toasts, cookies: [], faults: [] };
}

/** Has a renderer run the action that a form names. If that cannot be done, the form comes back. */
export async function postForm(
  { renderers, counts }: Pick<Shell, 'renderers' | 'counts'>,
  form: URLSearchParams,
  page: PageRequest,
  parts: readonly Part[],
): Promise<ActionReport> {
  const { t } = LANGUAGES[page.locale ?? 'en'];
  const [remote, name] = form.get(ACTION_FIELD)?.split(':') ?? [];
  const part = parts.find((each) => each.remote === remote);
  const action = part?.release.description.actions?.find((each) => each.name === name);
  if (!part || !action) {
    const message = msg('This form is no longer offered. Please go back and reload the page.');
    throw new ApiError(404, { code: 'unknown_action', message });
  }
  // Without the session, a customer's form would be handled as a guest's.
  if (!part.code || page.isSessionUnknown || page.isApiSilent) return notDone(form, t(UNAVAILABLE));

  const culprit = { remote: part.remote, release: part.release.release, module: action.module };
  const report = await renderers
    .act({ page, action, culprit, body: String(form) }, parts)
    .catch((error: unknown) =>
      notDone(form, t(error instanceof RendererStopped ? UNCERTAIN_POST : UNAVAILABLE)),
    );
  if (!part.isPreview) {
    counts.add(culprit.remote, culprit.release, 'views');
    if (report.faults.length > 0) counts.add(culprit.remote, culprit.release, 'server_errors');
  }
  return report;
}
