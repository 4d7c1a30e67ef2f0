import {
  addToCart,
  getCart,
  joinCarts,
  removeFromCart,
  setCartQuantity,
  type Cart,
} from '@afiya/contracts/cart-checkout/cart';
import { applyCoupon, removeCoupon } from '@afiya/contracts/cart-checkout/coupons';
import { MAX_CODE_LENGTH, type Emirate } from '@afiya/contracts/cart-checkout/vocabulary';
import { msg } from '@afiya/contracts/i18n/msg';
import { KEEP_COOKIE_HEADER } from '@afiya/contracts/shell/cookies';
import type { FastifyReply } from 'fastify';
import { randomUUID } from 'node:crypto';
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
import { keepShopTerms } from './shop-terms';

/** For the two calls that can answer with another uuid than they were given. */
const keptBy =
  (reply: FastifyReply) =>
  (cart: Cart): Cart => {
    reply.header(KEEP_COOKIE_HEADER, `cart_uuid=${cart.cart_uuid}`);
    return cart;
  };

/** Who an answer is for: their language, and the emirate that delivery is quoted to. */
interface Reader {
  t: Translator;
  emirate?: Emirate | null;
}

export function serveCartRoutes(core: Core, settings: ShopSettings): void {
  const { routes, db, clock } = core;
  const shopTerms = keepShopTerms(core, settings);
  const review = async (tx: Db, cart: CartRow, emirate?: Emirate | null) =>
    reviewCart(tx, cart, await settings.read(tx), clock.now(), emirate ?? undefined);

  // A Buy 1 Get 1 begins without a notice, but must be remembered for its end to have one.
  const needsNoSaving = (cart: CartRow, view: Cart): boolean =>
    view.notices.length === 0 &&
    cart.giftVariantId === (view.gift?.variant.id ?? null) &&
    cart.lines.every(
      ({ seen }, at) => seen && seen.buyOneGetOne === view.cart_items[at]?.discounted_by_event,
    );

  /** Every page reads the cart, and nearly always finds nothing to change. That needs no lock. */
  async function viewIfUnchanged(
    { t, emirate }: Reader,
    cart: CartRow | null,
  ): Promise<Cart | undefined> {
    if (!cart || cart.closedAt) return undefined;
    const [shop, gifts] = await shopTerms();
    const reviewed = await reviewCart(db, cart, shop, clock.now(), emirate ?? undefined, { gifts });
    const view = viewCart(cart.uuid, reviewed, t);
    return needsNoSaving(cart, view) ? view : undefined;
  }

  /** Every other call ends here: the cart is checked against stock and its code's terms, and saved. */
  async function finish(
    tx: Db,
    { t, emirate }: Reader,
    cart: CartRow,
    { isRead = false } = {},
  ): Promise<Cart> {
    const reviewed = await review(tx, cart, emirate);
    const view = viewCart(cart.uuid, reviewed, t);
    if (isRead && needsNoSaving(cart, view)) return view;
    await saveCart(tx, cart.uuid, {
      customerId: cart.customerId,
      lines: reviewed.lines.map(({ variantId, quantity, unitPrice, buyOneGetOne }) => ({
        variantId,
        quantity,
        seen: { unitPrice, buyOneGetOne },
      })),
      couponCode: reviewed.couponCode,
      refusedCode: null,
      giftVariantId: reviewed.gift?.line.variantId ?? null,
      updatedAt: clock.now(),
    });
    return view;
  }

  const answer = (
    reader: Reader,
    change: (tx: Db) => Promise<CartRow>,
    options?: { isRead: boolean },
  ) => db.transaction(async (tx) => finish(tx, reader, await change(tx), options));

  async function open(tx: Db, uuid: string, customerId: number | null): Promise<CartRow> {
    const cart = cartFor(customerId, await lockOpenCart(tx, uuid));
    if (!cart) throw cartNotFound();
    return cart;
  }

  const setQuantity = (
    { customerId, ...reader }: Reader & { customerId: number | null },
    uuid: string,
    variantId: number,
    quantity: number,
  ) =>
    answer(reader, async (tx) => {
      const cart = await open(tx, uuid, customerId);
      return { ...cart, lines: await linesWith(tx, cart, variantId, quantity, clock.now()) };
    });

  routes.serve(
    getCart,
    async ({ params, query, customerId, t }) =>
      (await viewIfUnchanged(
        { t, ...query },
        cartFor(customerId, await findCart(db, params.uuid)),
      )) ?? answer({ t, ...query }, (tx) => open(tx, params.uuid, customerId), { isRead: true }),
  );
  routes.serve(setCartQuantity, ({ body, customerId, t }) =>
    setQuantity(
      { customerId, t, emirate: body.emirate },
      body.cart,
      body.product_variant_id,
      body.quantity,
    ),
  );
  routes.serve(removeFromCart, ({ body, customerId, t }) =>
    setQuantity({ customerId, t, emirate: body.emirate }, body.cart, body.product_variant_id, 0),
  );

  const openOrNew = async (tx: Db, uuid: string | null | undefined, customerId: number | null) =>
    cartFor(customerId, await lockOpenCart(tx, uuid)) ?? startCart(tx, customerId, clock.now());

  routes.serveInTransaction(
    addToCart,
    async ({
      tx,
      body: { uuid, product_variant_id: variantId, quantity, emirate },
      customerId,
      reply,
      t,
    }) => {
      const cart = await openOrNew(tx, uuid, customerId);
      const wanted = quantityOf(cart.lines, variantId) + quantity;
      const lines = await linesWith(tx, cart, variantId, wanted, clock.now());
      return finish(
        tx,
        { t, emirate },
        { ...cart, lines, customerId: cart.customerId ?? customerId },
      ).then(keptBy(reply));
    },
    {
      refresh: async (tx, first, { body, customerId, reply, t }) =>
        finish(
          tx,
          { t, emirate: body.emirate },
          await openOrNew(tx, first.cart_uuid, customerId),
        ).then(keptBy(reply)),
    },
  );

  routes.serve(
    joinCarts,
    async ({ body: { cart_uuid: guestUuid, emirate }, customerId, reply, t }) =>
      keptBy(reply)(
        (await viewIfUnchanged({ t, emirate }, await findJoinedCart(db, customerId, guestUuid))) ??
          (await answer(
            { t, emirate },
            (tx) => joinedCart(tx, { customerId, guestUuid, now: clock.now() }),
            {
              isRead: true,
            },
          )),
      ),
  );

  routes.serve(applyCoupon, ({ body, customerId, request, t }) =>
    limitGuesses(
      core,
      'code',
      { subject: body.cart_uuid?.toLowerCase() ?? randomUUID(), address: request.ip },
      () =>
        answer({ t, emirate: body.emirate }, async (tx) => {
          const couponCode = body.coupon_code?.trim();
          const cart = cartFor(customerId, await lockOpenCart(tx, body.cart_uuid));
          if (!cart || !couponCode || couponCode.length > MAX_CODE_LENGTH) {
            throw invalidField(
              'coupon_code',
              msg('Invalid cart or promo code'),
              'invalid_cart_or_code',
            );
          }
          const withCode = { ...cart, couponCode, refusedCode: null };
          const { codeRefusal } = await review(tx, {
            ...withCode,
            customerId: cart.customerId ?? customerId,
          });
          if (codeRefusal) throw invalidField('coupon_code', codeRefusal.message, codeRefusal.code);
          return withCode;
        }),
    ),
  );

  routes.serve(removeCoupon, ({ body, customerId, t }) =>
    answer({ t, emirate: body.emirate }, async (tx) => ({
      ...(await open(tx, body.cart_uuid, customerId)),
      couponCode: null,
    })),
  );
}
