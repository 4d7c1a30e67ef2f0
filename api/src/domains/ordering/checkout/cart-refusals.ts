import type { Checkout, Contact } from '@afiya/contracts/cart-checkout/checkout';
import type { Core } from '../../../core/core';
import { limitGuesses } from '../../../core/rate-limits/rate-limits';
import { sha256 } from '../../../core/secrets';
import { findCart, saveCart } from '../carts/cart-store';
import type { CartRow } from '../carts/cart-tables';
import type { OrderRow } from '../orders/order-tables';
import { findCode } from '../promotions/coupons';
import { CustomerRefusal, hasCustomerLimit } from '../promotions/customer-limits';
import { GiftRefusal } from './order-draft';

const hashOf = ({ email, phone_number }: Contact): string => sha256(`${email} ${phone_number}`);

/** A code that was refused for other details gets a new try. */
export function cartOrderedBy(customer: Contact, cart: CartRow): CartRow {
  return cart.refusedCode?.buyer === hashOf(customer) ? cart : { ...cart, refusedCode: null };
}

/** Counts only the orders that a code's limit for each customer refuses. */
async function limitRefusals(
  core: Core,
  { cart_uuid: uuid }: Checkout,
  address: string,
  make: () => Promise<OrderRow>,
): Promise<OrderRow> {
  const code = (await findCart(core.db, uuid))?.couponCode;
  const coupon = code ? await findCode(core.db, code) : null;
  if (!coupon || !hasCustomerLimit(coupon)) return make();
  const outcome = await limitGuesses(
    core,
    'codeBuyer',
    { subject: uuid.toLowerCase(), address },
    () =>
      make().catch((error: unknown) => {
        if (error instanceof CustomerRefusal) throw error;
        return { error };
      }),
  );
  if ('error' in outcome) throw outcome.error;
  return outcome;
}

/**
 * Makes the order. A refusal rolls its transaction back, so what it found out about the code or
 * the gift is written to the cart here, and the shopper's next try goes through.
 */
export async function notingRefusals(
  core: Core,
  request: Checkout,
  address: string,
  make: () => Promise<OrderRow>,
): Promise<OrderRow> {
  const note = (values: Partial<CartRow>) => saveCart(core.db, request.cart_uuid, values);
  try {
    return await limitRefusals(core, request, address, make).catch(async (error: unknown) => {
      if (!(error instanceof CustomerRefusal)) throw error;
      const { couponCode: code, limit } = error;
      await note({ refusedCode: { code, limit, buyer: hashOf(request.customer) } });
      // The cart is now priced without the code, so this says why, with the new total.
      return make();
    });
  } catch (error) {
    if (error instanceof GiftRefusal) await note({ giftVariantId: error.variantId });
    throw error;
  }
}
