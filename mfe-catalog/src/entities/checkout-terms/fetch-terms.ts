import { getCheckoutTerms, type CheckoutTerms } from '@afiya/contracts/cart-checkout/terms';
import type { LoaderArgs } from '@afiya/platform';

/** Null when the API cannot say. The page then promises less, and still sells. */
export function fetchTerms({ host, signal }: LoaderArgs): Promise<CheckoutTerms | null> {
  return host.api.call(getCheckoutTerms, {}, { signal }).then(
    ({ data }) => data,
    () => null,
  );
}
