import { splitLocale } from '@afiya/contracts/i18n/locale';
import { msg } from '@afiya/contracts/i18n/msg';
import { ApiError, isRefusal } from '../api/api-error';
import { ENGLISH, type Language } from '../language/language';
import { PageProblem } from '../pages/page';
import type { Action, ActionArgs, FormFeedback } from './action';
import { ACTION_FIELD, type FormOutcome } from './form-post';

export const UNCERTAIN_POST = msg(
  'Something went wrong, and we cannot tell whether this went through. Please check before you try again',
);

/** The form again, with what was typed. */
export function formAgain(
  form: URLSearchParams,
  status: number,
  { values, errors = {}, message }: Partial<FormFeedback> = {},
): FormOutcome {
  const kept = [...form].filter(([name]) => name !== ACTION_FIELD && !/password/i.test(name));
  const action = form.get(ACTION_FIELD) ?? '';
  return {
    status,
    feedback: { action, values: { ...Object.fromEntries(kept), ...values }, errors, message },
  };
}

function redirected(response: Response, from: URL): FormOutcome {
  const location = response.headers.get('location');
  if (location === null) throw new Error('The only response that an action can give is a redirect');
  const to = new URL(location, from);
  if (!/^https?:$/.test(to.protocol)) throw new Error(`An action cannot lead to ${to.protocol}`);
  if (to.origin !== from.origin) return { location: to.href };
  // A path that starts with two slashes would name another host.
  return { location: splitLocale(to.pathname)[1].replace(/^\/+/, '/') + to.search + to.hash };
}

function failed(error: unknown, { host, form }: ActionArgs, { t }: Language): FormOutcome {
  if (isRefusal(error) || error instanceof PageProblem) {
    const byField = Object.entries(error instanceof ApiError ? error.errors : {});
    const errors = Object.fromEntries(byField.map(([field, [first]]) => [field, first]));
    return formAgain(form, error.status, { errors, message: error.message });
  }
  host.report(error);
  // As a toast, since a form that expects no feedback shows none.
  host.toast.show({ message: t(UNCERTAIN_POST), type: 'danger' });
  return formAgain(form, error instanceof ApiError ? 503 : 500);
}

/** Never rejects: whatever goes wrong, the shopper gets the form back. */
export async function runAction(
  action: Action,
  args: ActionArgs,
  language = ENGLISH,
): Promise<FormOutcome> {
  const { form, url } = args;
  try {
    const result = await (async () => action(args))().catch((thrown: unknown) => {
      if (thrown instanceof Response) return thrown;
      throw thrown;
    });
    if (!result) return { location: url.pathname + url.search };
    if (result instanceof Response) return redirected(result, url);
    // It has to travel to the browser.
    const feedback = JSON.parse(JSON.stringify(result)) as Partial<FormFeedback>;
    return formAgain(form, Object.keys(feedback.errors ?? {}).length > 0 ? 422 : 200, feedback);
  } catch (error) {
    return failed(error, args, language);
  }
}
