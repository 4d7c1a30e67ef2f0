import { withStorage } from '@afiya/shared-ui';
import { useEffect, useEffectEvent, useState, type RefObject } from 'react';
import { DRAFT_KEY } from '../../shared/storage-keys';
import { knownValues, withTypedAddressChosen, type Values } from './form-values';

interface Draft {
  customerId: number | null;
  values: Partial<Values>;
}

/** A guest's draft goes on after signing in. A customer's is shown to nobody else. */
function readDraft(customerId: number | null): Partial<Values> {
  const draft = withStorage(() => JSON.parse(sessionStorage.getItem(DRAFT_KEY) ?? '') as Draft);
  const isTheirs = draft?.customerId === null || draft?.customerId === customerId;
  return isTheirs ? knownValues(Object.entries(draft.values ?? {})) : {};
}

/**
 * The form's values. What the shopper has typed is kept for the tab's life, so it survives a reload
 * and a trip to a provider. `isReady` turns true once it has been put back. `posted` is what a plain
 * post has just brought back, which is newer than any draft.
 */
export function useCheckoutDraft(
  form: RefObject<HTMLFormElement | null>,
  blank: Values,
  customerId: number | null,
  posted: Partial<Values> = {},
): { values: Values; change: (changes: Partial<Values>) => void; isReady: boolean } {
  const [typed, setTyped] = useState<Partial<Values>>();
  const initial = { ...blank, ...posted };

  const restore = useEffectEvent(() => {
    // Whatever was typed before the page's scripts arrived is only in the form itself.
    const onScreen = Object.entries(knownValues(new FormData(form.current ?? undefined)));
    const early = onScreen.filter(([name, value]) => value !== initial[name as keyof Values]);
    setTyped(
      withTypedAddressChosen({ ...readDraft(customerId), ...posted, ...Object.fromEntries(early) }),
    );
  });
  useEffect(() => restore(), []);

  useEffect(() => {
    if (typed)
      withStorage(() =>
        sessionStorage.setItem(DRAFT_KEY, JSON.stringify({ customerId, values: typed })),
      );
  }, [customerId, typed]);

  return {
    values: { ...initial, ...typed },
    change: (changes) => setTyped((before) => ({ ...before, ...changes })),
    isReady: typed !== undefined,
  };
}
