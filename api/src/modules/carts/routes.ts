import { randomUUID } from 'node:crypto';
import {
  addToCart,
  getCart,
  joinCarts,
  removeFromCart,
  setCartQuantity,
  type Cart,
} from '@afiya/contracts/cart-checkout/cart';
import { applyCoupon, removeCoupon } from '@afiya/contracts/cart-checkout/coupons';
import { MAX_CODE_LENGTH } from '@afiya/contracts/cart-checkout/vocabulary';
import type { Core } from '../../core';
import type { Db } from '../../database/database';
import { invalidField } from '../../http/refusal';
import { limitGuesses } from '../rate-limits';
import type { ShopSettings } from '../settings';
import { linesWith } from './edits';
import { joinedCart } from './join';
import { reviewCart } from './review';
import { cartNotFound, lockOpenCart, quantityOf, saveCart, startCart } from './store';
import type { CartRow } from './tables';
import { viewCart } from './view';

export function serveCartRoutes(core: Core, settings: ShopSettings): void {
  const { routes, db, clock } = core;
  const review = async (tx: Db, cart: CartRow) =>
    reviewCart(tx, cart, await settings.read(tx), clock.now());

  /** Every call ends here: the cart is checked against stock and its code's terms, and saved. */
  async function finish(tx: Db, cart: CartRow, { isRead = false } = {}): Promise<Cart> {
    const reviewed = await review(tx, cart);
    const view = viewCart(cart.uuid, reviewed, clock.now());
    if (isRead && view.notices.length === 0) return view;
    await saveCart(tx, cart.uuid, {
      customerId: cart.customerId,
      lines: reviewed.lines.map(({ variantId, quantity }) => ({ variantId, quantity })),
      couponCode: reviewed.couponCode,
      updatedAt: clock.now(),
    });
    return view;
  }

  const answer = (change: (tx: Db) => Promise<CartRow>, options?: { isRead: boolean }) =>
    db.transaction(async (tx) => finish(tx, await change(tx), options));

  async function open(tx: Db, uuid: string): Promise<CartRow> {
    const cart = await lockOpenCart(tx, uuid);
    if (!cart) throw cartNotFound();
    return cart;
  }

  const setQuantity = (uuid: string, variantId: number, quantity: number) =>
    answer(async (tx) => {
      const cart = await open(tx, uuid);
      return { ...cart, lines: await linesWith(tx, cart, variantId, quantity) };
    });

  routes.serve(getCart, ({ params }) => answer((tx) => open(tx, params.uuid), { isRead: true }));
  routes.serve(setCartQuantity, ({ body }) =>
    setQuantity(body.cart, body.product_variant_id, body.quantity),
  );
  routes.serve(removeFromCart, ({ body }) => setQuantity(body.cart, body.product_variant_id, 0));

  const openOrNew = async (tx: Db, uuid: string | null | undefined, customerId: number | null) =>
    (await lockOpenCart(tx, uuid)) ?? startCart(tx, customerId, clock.now());

  routes.serveInTransaction(
    addToCart,
    async ({ tx, body: { uuid, product_variant_id: variantId, quantity }, customerId }) => {
      const cart = await openOrNew(tx, uuid, customerId);
      const wanted = quantityOf(cart.lines, variantId) + quantity;
      const lines = await linesWith(tx, cart, variantId, wanted);
      return finish(tx, { ...cart, lines, customerId: cart.customerId ?? customerId });
    },
    {
      refresh: async (tx, first, { customerId }) =>
        finish(tx, await openOrNew(tx, first.cart_uuid, customerId)),
    },
  );

  routes.serve(joinCarts, ({ body, customerId }) =>
    answer((tx) => joinedCart(tx, { customerId, guestUuid: body.cart_uuid, now: clock.now() }), {
      isRead: true,
    }),
  );

  routes.serve(applyCoupon, ({ body, request }) =>
    limitGuesses(
      core,
      'code',
      { subject: body.cart_uuid?.toLowerCase() ?? randomUUID(), address: request.ip },
      () =>
        answer(async (tx) => {
          const couponCode = body.coupon_code?.trim();
          const cart = await lockOpenCart(tx, body.cart_uuid);
          if (!cart || !couponCode || couponCode.length > MAX_CODE_LENGTH) {
            throw invalidField('coupon_code', 'Invalid cart or promo code', 'invalid_cart_or_code');
          }
          const { codeRefusal } = await review(tx, { ...cart, couponCode });
          if (codeRefusal) throw invalidField('coupon_code', codeRefusal.message, codeRefusal.code);
          return { ...cart, couponCode };
        }),
    ),
  );

  routes.serve(removeCoupon, ({ body }) =>
    answer(async (tx) => ({ ...(await open(tx, body.cart_uuid)), couponCode: null })),
  );
}
