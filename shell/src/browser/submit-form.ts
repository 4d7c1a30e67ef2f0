import {
  feedbackSlice,
  showOutcome,
  UNREACHABLE,
  type Platform,
  type SubmitForm,
} from '@afiya/platform/host';
import type { DataRouter } from 'react-router';
import type { FormAnswer } from '../composition/form-answer';

/** Posts forms to the shell, which runs their actions as it does for a browser without scripts. */
export function formSubmitter({ hostFor, language }: Platform, router: DataRouter): SubmitForm {
  const { store, toast } = hostFor('shell');
  let page = location.pathname;
  router.subscribe(({ location: { pathname } }) => {
    if (pathname !== page && store.read(feedbackSlice)) store.write(feedbackSlice, null);
    page = pathname;
  });

  return async (body) => {
    const from = page;
    const post = { method: 'POST', body, headers: { accept: 'application/json' } };
    const { outcome, toasts, message } = (await fetch(location.href, post)
      .then((response) => response.json())
      .catch(() => ({}))) as Partial<FormAnswer> & { message?: string };
    for (const each of toasts ?? [
      { message: message ?? language.t(UNREACHABLE), type: 'danger' as const },
    ])
      toast.show(each);
    // A shopper who has moved on is not taken elsewhere.
    return !!outcome && from === page && showOutcome(outcome, store, router);
  };
}
