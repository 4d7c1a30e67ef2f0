import type { Checkout } from '@afiya/contracts/cart-checkout/checkout';
import { isRefusal, type Host } from '@afiya/platform';
import { addToAddressBook } from '../../entities/address/address-book';
import { enqueue } from '../../entities/cart/cart-queue';
import { confirmationPath, sendOrder } from '../../entities/order/send-order';
import { relativeIfOwn } from '../../entities/payment/provider-redirect';

/** Refusals after which the cart on screen is out of date. */
const CART_CHANGED = [
  'total_changed',
  'out_of_stock',
  'cart_empty',
  'cart_not_found',
  'express_unavailable',
  'delivery_unavailable',
];

/** Answers with where the shopper goes next: the provider's page, or the confirmation. */
export async function submitOrder(
  host: Host,
  request: Checkout,
  { saveAddress }: { saveAddress: boolean },
): Promise<{ provider: string } | { confirmation: string }> {
  try {
    const placed = await enqueue(host, () => sendOrder(host, request));
    if (saveAddress && request.delivery_method !== 'pickup') {
      await addToAddressBook(host, request.address);
    }
    return placed.redirect_url
      ? { provider: relativeIfOwn(host, placed.redirect_url) }
      : { confirmation: confirmationPath(placed) };
  } catch (error) {
    if (isRefusal(error) && CART_CHANGED.includes(error.code)) {
      await enqueue(host, (calls) => calls.refresh(host)).catch(host.report);
    }
    throw error;
  }
}
