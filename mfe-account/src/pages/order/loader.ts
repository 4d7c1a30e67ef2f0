import { getRepeat, type Repeat } from '@afiya/contracts/account/reorder';
import { getOrder, type Order } from '@afiya/contracts/cart-checkout/order';
import type { LoaderArgs } from '@afiya/platform';

export async function loader({
  host,
  params,
  signal,
}: LoaderArgs): Promise<{ order: Order; repeat: Repeat }> {
  const input = { params: { reference: params.reference ?? '' } };
  const [order, repeat] = await Promise.all([
    host.api.call(getOrder, input, { signal }),
    host.api.call(getRepeat, input, { signal }),
  ]);
  return { order: order.data, repeat: repeat.data };
}
