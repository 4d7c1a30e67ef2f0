import { listSubscriptions, type Subscription } from '@afiya/contracts/cart-checkout/subscription';
import type { LoaderArgs } from '@afiya/platform';

export async function loader({
  host,
  signal,
}: LoaderArgs): Promise<{ subscriptions: Subscription[] }> {
  const { data } = await host.api.call(listSubscriptions, {}, { signal });
  return { subscriptions: data };
}
