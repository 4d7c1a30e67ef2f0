import { randomUUID } from 'node:crypto';
import type { FastifyReply } from 'fastify';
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
import { msg } from '@afiya/contracts/i18n/msg';
import { KEEP_COOKIE_HEADER } from '@afiya/contracts/shell/cookies';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { invalidField } from '../../../core/http/refusal';
import type { Translator } from '../../../core/language/translator';
import { limitGuesses } from '../../../core/rate-limits/rate-limits';
import type { ShopSettings } from '../../../core/shop-settings';
import { linesWith } from './cart-edits';
import { cartFor } from './cart-ownership';
import {
  cartNotFound,
  findCart,
  lockOpenCart,
  quantityOf,
  saveCart,
  startCart,
} from './cart-store';
import type { CartRow } from './cart-tables';
import { viewCart } from './cart-view';
import { findJoinedCart, joinedCart } from './merge-carts';
import { reviewCart } from './review-cart';

/** For the two calls that can answer with another uuid than they were given. */
const keptBy =
  (reply: FastifyReply) =>
  (cart: Cart): Cart => {
    reply.header(KEEP_COOKIE_HEADER, `cart_uuid=${cart.cart_uuid}`);
    return cart;
  };

export function serveCartRoutes(core: Core, settings: ShopSettings): void {
  const { routes, db, clock } = core;
  const review = async (tx: Db, cart: CartRow) =>
    reviewCart(tx, cart, await settings.read(tx), clock.now());

  const needsNoSaving = (cart: CartRow, view: Cart): boolean =>
    view.notices.length === 0 && cart.lines.every(({ seen }) => seen);

  /** Every page reads the cart, and nearly always finds nothing to change. That needs no lock. */
  async function viewIfUnchanged(t: Translator, cart: CartRow | null): Promise<Cart | undefined> {
    if (!cart || cart.closedAt) return undefined;
    const view = viewCart(cart.uuid, await review(db, cart), clock.now(), t);
    return needsNoSaving(cart, view) ? view : undefined;
  }

  /** Every other call ends here: the cart is checked against stock and its code's terms, and saved. */
  async function finish(
    tx: Db,
    t: Translator,
    cart: CartRow,
    { isRead = false } = {},
  ): Promise<Cart> {
    const reviewed = await review(tx, cart);
    const view = viewCart(cart.uuid, reviewed, clock.now(), t);
    if (isRead && needsNoSaving(cart, view)) return view;
    await saveCart(tx, cart.uuid, {
      customerId: cart.customerId,
      lines: reviewed.lines.map(({ variantId, quantity, unitPrice, buyOneGetOne }) => ({
        variantId,
        quantity,
        seen: { unitPrice, buyOneGetOne },
      })),
      couponCode: reviewed.couponCode,
      updatedAt: clock.now(),
    });
    return view;
  }

  const answer = (
    t: Translator,
    change: (tx: Db) => Promise<CartRow>,
    options?: { isRead: boolean },
  ) => db.transaction(async (tx) => finish(tx, t, await change(tx), options));

  async function open(tx: Db, uuid: string, customerId: number | null): Promise<CartRow> {
    const cart = cartFor(customerId, await lockOpenCart(tx, uuid));
    if (!cart) throw cartNotFound();
    return cart;
  }

  const setQuantity = (
    { customerId, t }: { customerId: number | null; t: Translator },
    uuid: string,
    variantId: number,
    quantity: number,
  ) =>
    answer(t, async (tx) => {
      const cart = await open(tx, uuid, customerId);
      return { ...cart, lines: await linesWith(tx, cart, variantId, quantity) };
    });

  routes.serve(
    getCart,
    async ({ params, customerId, t }) =>
      (await viewIfUnchanged(t, cartFor(customerId, await findCart(db, params.uuid)))) ??
      answer(t, (tx) => open(tx, params.uuid, customerId), { isRead: true }),
  );
  routes.serve(setCartQuantity, ({ body, customerId, t }) =>
    setQuantity({ customerId, t }, body.cart, body.product_variant_id, body.quantity),
  );
  routes.serve(removeFromCart, ({ body, customerId, t }) =>
    setQuantity({ customerId, t }, body.cart, body.product_variant_id, 0),
  );

  const openOrNew = async (tx: Db, uuid: string | null | undefined, customerId: number | null) =>
    cartFor(customerId, await lockOpenCart(tx, uuid)) ?? startCart(tx, customerId, clock.now());

  routes.serveInTransaction(
    addToCart,
    async ({
      tx,
      body: { uuid, product_variant_id: variantId, quantity },
      customerId,
      reply,
      t,
    }) => {
      const cart = await openOrNew(tx, uuid, customerId);
      const wanted = quantityOf(cart.lines, variantId) + quantity;
      const lines = await linesWith(tx, cart, variantId, wanted);
      return finish(tx, t, { ...cart, lines, customerId: cart.customerId ?? customerId }).then(
        keptBy(reply),
      );
    },
    {
      refresh: async (tx, first, { customerId, reply, t }) =>
        finish(tx, t, await openOrNew(tx, first.cart_uuid, customerId)).then(keptBy(reply)),
    },
  );

  routes.serve(joinCarts, async ({ body: { cart_uuid: guestUuid }, customerId, reply, t }) =>
    keptBy(reply)(
      (await viewIfUnchanged(t, await findJoinedCart(db, customerId, guestUuid))) ??
        (await answer(t, (tx) => joinedCart(tx, { customerId, guestUuid, now: clock.now() }), {
          isRead: true,
        })),
    ),
  );

  routes.serve(applyCoupon, ({ body, customerId, request, t }) =>
    limitGuesses(
      core,
      'code',
      { subject: body.cart_uuid?.toLowerCase() ?? randomUUID(), address: request.ip },
      () =>
        answer(t, async (tx) => {
          const couponCode = body.coupon_code?.trim();
          const cart = cartFor(customerId, await lockOpenCart(tx, body.cart_uuid));
          if (!cart || !couponCode || couponCode.length > MAX_CODE_LENGTH) {
            throw invalidField(
              'coupon_code',
              msg('Invalid cart or promo code'),
              'invalid_cart_or_code',
            );
          }
          const { codeRefusal } = await review(tx, { ...cart, couponCode });
          if (codeRefusal) throw invalidField('coupon_code', codeRefusal.message, codeRefusal.code);
          return { ...cart, couponCode };
        }),
    ),
  );

  routes.serve(removeCoupon, ({ body, customerId, t }) =>
    answer(t, async (tx) => ({
      ...(await open(tx, body.cart_uuid, customerId)),
      couponCode: null,
    })),
  );
}
