import { getOrder, type Order } from '@afiya/contracts/cart-checkout/order';
import { isRefusal, type LoaderArgs } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import { redirect } from 'react-router';
import { placedOrders } from '../../entities/order/placed-orders';

/** Opens for the browser that placed the order, its signed-in owner, or the link in its e-mail. */
export async function loader({
  host,
  url,
  signal,
}: LoaderArgs): Promise<{ order: Order; token?: string }> {
  const own = placedOrders(host);
  const reference = url.searchParams.get('reference') ?? own[0]?.reference ?? '';
  const token =
    url.searchParams.get('token') ?? own.find((order) => order.reference === reference)?.token;
  try {
    if (/^[\w-]{1,40}$/.test(reference)) {
      const { data } = await host.api.call(
        getOrder,
        { params: { reference }, query: { token } },
        { signal },
      );
      return { order: data, token };
    }
  } catch (error) {
    if (!isRefusal(error)) throw error;
  }
  host.toast.show({
    message: t('To see an order, open the link in its email or sign in'),
    type: 'info',
  });
  throw redirect('/shop');
}
