import { randomUUID } from 'node:crypto';
import { operate, type Answer, type Call } from './http-calls';

export const CODE = 'DRILL';
export const [CASH, CARD] = [1, 2];

export interface Goods {
  productId: number;
  variantId: number;
  slug: string;
  stock: number;
}

export interface Cart {
  cart_uuid: string;
  delivery: { pickup: { total: { amount: number } } };
}

export interface Placed {
  data: { reference_number: string };
  order_token: string;
  redirect_url?: string;
}

export interface PurchaseOptions {
  email: string;
  quantity: number;
  provider: number;
  withCode: boolean;
  /**
   * Pays by card and never comes back, so the shop learns of the payment only from the webhook or
   * the sweep.
   */
  closesTab?: boolean;
}

/** An order that the shop has acknowledged, as its shopper knows it. */
export interface Receipt extends PurchaseOptions {
  reference: string;
  fils: number;
}

/** Makes one product and one code. */
export async function stockUp(call: Call, stock: number, code = CODE): Promise<Goods> {
  type Made = { data: { id: number; slug: string; variants: [{ id: number }] } };
  const { data } = await operate<Made>(call, 'POST', 'products', {
    name: 'Sidr Honey',
    status: 'live',
    variants: [{ shelf_price: 105, stock }],
  });
  await operate(call, 'POST', 'coupons', { code, percent_off: 10 });
  return { productId: data.id, variantId: data.variants[0].id, slug: data.slug, stock };
}

export async function fillCart(
  call: Call,
  goods: Goods,
  purchase: PurchaseOptions,
): Promise<Answer<Cart>> {
  const { quantity } = purchase;
  const added = await call<Cart>('POST', '/api/cart/add', {
    body: { product_variant_id: goods.variantId, quantity, idempotency_key: randomUUID() },
  });
  if (added.status !== 200 || !purchase.withCode) return added;
  const body = { cart_uuid: added.body.cart_uuid, coupon_code: CODE };
  return call<Cart>('POST', '/api/coupon/apply', { body });
}

/** Each cart has a number of its own, since one phone's cash orders have a ceiling. */
const phoneOf = ({ cart_uuid }: Cart): string =>
  `0501${String(parseInt(cart_uuid.slice(0, 8), 16) % 1e6).padStart(6, '0')}`;

export const checkoutOf = (cart: Cart, { email, provider }: PurchaseOptions): object => ({
  cart_uuid: cart.cart_uuid,
  customer: { first_name: 'Test', last_name: 'Shopper', email, phone_number: phoneOf(cart) },
  delivery_method: 'pickup',
  payment_provider: provider,
  expected_total: cart.delivery.pickup.total.amount,
});

/** Places the order and pays. Gives the receipt, or else the answer that stopped the shopper. */
export async function buy(
  call: Call,
  cart: Cart,
  purchase: PurchaseOptions,
): Promise<Receipt | Answer> {
  const placed = await call<Placed>('POST', '/api/checkout', { body: checkoutOf(cart, purchase) });
  if (placed.status !== 200) return placed;
  if (placed.body.redirect_url) {
    const page = new URL(placed.body.redirect_url).pathname;
    const paid = await call('POST', `${page}/pay`);
    if (paid.status !== 303) return paid;
    // A second press of Pay leads back to the page, which says that it is done.
    if (!purchase.closesTab && paid.location && paid.location !== page)
      await call('GET', paid.location);
  }
  const fils = Math.round(cart.delivery.pickup.total.amount * 100);
  return { ...purchase, reference: placed.body.data.reference_number, fils };
}

export const isReceipt = (outcome: Receipt | Answer): outcome is Receipt => 'reference' in outcome;
