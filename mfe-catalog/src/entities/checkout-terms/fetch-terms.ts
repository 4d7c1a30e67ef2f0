import { getCheckoutTerms, type CheckoutTerms } from '@afiya/contracts/cart-checkout/terms';
import type { LoaderArgs } from '@afiya/platform';

/** Null if the request fails. The page then shows fewer delivery details, and still sells. */
export function fetchTerms({ host, signal }: LoaderArgs): Promise<CheckoutTerms | null> {
  return host.api.call(getCheckoutTerms, {}, { signal }).then(
    ({ data }) => data,
    () => null,
  );
}
