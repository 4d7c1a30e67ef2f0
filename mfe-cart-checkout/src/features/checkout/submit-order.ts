import { placeOrder, type Checkout } from '@afiya/contracts/cart-checkout/checkout';
import { isRefusal, type Host } from '@afiya/platform';
import { rememberOrder } from '../../cart-state/placed-orders';
import { enqueue } from '../../cart-state/queue';
import { keepAddress } from '../../checkout-parts/address-book';
import { nearby } from '../../checkout-parts/provider-trip';

/** Refusals after which the cart on screen is out of date. */
const CART_CHANGED = [
  'total_changed',
  'out_of_stock',
  'cart_empty',
  'cart_not_found',
  'express_unavailable',
];

/** Answers with where the shopper goes next: the provider's page, or the confirmation. */
export async function submitOrder(
  host: Host,
  request: Checkout,
  { saveAddress }: { saveAddress: boolean },
): Promise<{ provider: string } | { confirmation: string }> {
  try {
    const { data, order_token, redirect_url } = await enqueue(host, () =>
      host.api.call(placeOrder, { body: request }),
    );
    const reference = data.reference_number;
    rememberOrder(host, { reference, token: order_token });
    if (saveAddress && request.delivery_method !== 'pickup') {
      await keepAddress(host, request.address);
    }
    return redirect_url
      ? { provider: nearby(host, redirect_url) }
      : { confirmation: `/checkout/order-confirmation?reference=${reference}` };
  } catch (error) {
    if (isRefusal(error) && CART_CHANGED.includes(error.code)) {
      await enqueue(host, (calls) => calls.refresh(host)).catch(host.report);
    }
    throw error;
  }
}
