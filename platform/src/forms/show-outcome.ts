import { splitLocale } from '@afiya/contracts/i18n/locale';
import type { DataRouter } from 'react-router';
import type { Store } from '../store/store';
import { feedbackSlice, type FormOutcome } from './form-post';

/** Does in an open page what the server does for a plain post. `store` is the shell's. */
export async function showOutcome(
  outcome: FormOutcome,
  store: Store,
  router: DataRouter,
): Promise<boolean> {
  store.write(feedbackSlice, outcome.feedback ?? null);
  const { pathname, search } = router.state.location;
  if (outcome.feedback || outcome.location === splitLocale(pathname)[1] + search)
    await router.revalidate();
  else if (outcome.location.startsWith('/')) await router.navigate(outcome.location);
  else location.assign(outcome.location);
  return !outcome.feedback;
}
