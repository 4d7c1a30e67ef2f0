import { lendersIn, type Lender } from '@afiya/contracts/cart-checkout/lenders';
import { getCheckoutTerms } from '@afiya/contracts/cart-checkout/terms';
import { useHost } from '@afiya/platform';
import { useEffect, useState } from 'react';

/** None until they are known. The cart works without them. */
export function useLenders(): Lender[] {
  const { api } = useHost();
  const [lenders, setLenders] = useState<Lender[]>([]);
  useEffect(() => {
    const stop = new AbortController();
    api.call(getCheckoutTerms, {}, { signal: stop.signal }).then(
      ({ data }) => setLenders(lendersIn(data)),
      () => undefined,
    );
    return () => stop.abort();
  }, [api]);
  return lenders;
}
