// Every call that changes the cart. They are reached through the queue, which loads them on first use.
import {
  addToCart,
  removeFromCart,
  setCartQuantity,
  type Cart,
} from '@afiya/contracts/cart-checkout/cart';
import { applyCoupon, removeCoupon } from '@afiya/contracts/cart-checkout/coupons';
import { itemAdded, itemRemoved } from '@afiya/contracts/cart-checkout/events';
import { sessionSlice } from '@afiya/contracts/shell/session';
import { isRefusal, type Host } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import { notifyOtherTabs, setCookie } from '../../shared/browser-storage';
import { CART_COOKIE, PROMO_COOKIE } from '../../shared/storage-keys';
import { eventItem } from '../line-item/event-items';
import { cartSlice, editsSlice, type Edit } from './cart-slices';
import { syncCookies, waitingCode } from './cookie-sync';
import { fetchCart, storeCart } from './fetch-cart';

const RETRY_DELAYS_MS = [400, 1500];

const uuidOf = (host: Host) =>
  host.cookie(CART_COOKIE) ?? host.store.read(cartSlice)?.cart_uuid ?? '';
const lineOf = (host: Host, id: number) =>
  host.store.read(cartSlice)?.cart_items.find(({ variant }) => variant.id === id);
const shopperOf = (host: Host) => host.store.read(sessionSlice).customer?.id;

/** Retries a request that gets no response. Every request in this file is safe to repeat. */
async function retried<Answer>(call: () => Promise<Answer>): Promise<Answer> {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await call();
    } catch (error) {
      if (isRefusal(error)) throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  return call();
}

async function confirm(host: Host, call: () => Promise<Cart | null>, edit?: Edit): Promise<void> {
  const shopper = shopperOf(host);
  // Read first, since the answer may set the cookie itself.
  const before = host.cookie(CART_COOKIE) ?? '';
  const cart = await call();
  // An answer for a customer who has signed out meanwhile must not bring their cart back.
  if (shopper !== undefined && shopper !== shopperOf(host)) return;
  host.store.write(editsSlice, (edits) => edits.filter((each) => each !== edit));
  storeCart(host, cart);
  syncCookies(host, cart, before);
}

async function change(host: Host, call: () => Promise<Cart>, edit?: Edit): Promise<void> {
  await confirm(host, () => retried(call), edit);
  notifyOtherTabs();
}

/**
 * If the API refuses the change, the cart loses its promo code. After a network failure it keeps
 * the code.
 */
async function changeLine(host: Host, edit: Edit, call: () => Promise<Cart>): Promise<void> {
  try {
    await change(host, call, edit);
  } catch (error) {
    if (isRefusal(error)) await dropCodeAfterRefusal(host).catch(host.report);
    throw error;
  }
}

async function dropCodeAfterRefusal(host: Host): Promise<void> {
  await confirm(host, () => fetchCart(host));
  const code = host.store.read(cartSlice)?.coupon_code;
  if (!code) return;
  await removeCode(host);
  const message = t(
    'We took off the code {code} because your cart could not be changed. You can enter it again',
    { code },
  );
  host.toast.show({ message, type: 'warning' });
}

export async function applyCode(host: Host, code: string): Promise<void> {
  try {
    await change(host, () =>
      host.api.call(applyCoupon, { body: { cart_uuid: uuidOf(host), coupon_code: code } }),
    );
  } catch (error) {
    if (isRefusal(error)) setCookie(PROMO_COOKIE, host.store.read(cartSlice)?.coupon_code);
    throw error;
  }
  setCookie(PROMO_COOKIE, host.store.read(cartSlice)?.coupon_code);
}

export async function removeCode(host: Host): Promise<void> {
  await confirm(host, () =>
    retried(() => host.api.call(removeCoupon, { body: { cart_uuid: uuidOf(host) } })),
  );
  setCookie(PROMO_COOKIE);
  notifyOtherTabs();
}

export async function applyWaitingCode(host: Host): Promise<void> {
  const code = waitingCode(host, host.store.read(cartSlice));
  if (!code) return;
  await applyCode(host, code).catch((error: unknown) => {
    if (isRefusal(error)) host.toast.show({ message: error.message, type: 'warning' });
  });
}

/** Replaces the API's "only 3 are available" with a message that nothing was added. */
function explainingStockLimit(cart: Cart, variantId: number, before: number): Cart {
  const line = cart.cart_items.find(({ variant }) => variant.id === variantId);
  if (!line || line.quantity > before || line.quantity < line.variant.stock) return cart;
  const message = t('Nothing was added: your cart already has all that we have of {name}', {
    name: line.product.name,
  });
  const others = cart.notices.filter(
    (notice) => notice.code !== 'quantity_cut' || !notice.message.includes(line.product.name),
  );
  return { ...cart, notices: [...others, { code: 'quantity_cut', message }] };
}

/** Resolves with whether the cart gained anything. */
export async function add(host: Host, edit: Edit): Promise<boolean> {
  const { variantId, quantity } = edit;
  const before = lineOf(host, variantId)?.quantity ?? 0;
  const body = { uuid: uuidOf(host), product_variant_id: variantId, quantity };
  // The attempt's name includes the quantity before. So after an add succeeds, the next add is not
  // mistaken for a retry.
  const attempt = `add ${quantity} of ${variantId} to ${before} in ${body.uuid}`;
  await changeLine(host, edit, async () =>
    explainingStockLimit(await host.api.call(addToCart, { body }, { attempt }), variantId, before),
  );
  const line = lineOf(host, variantId);
  const gained = Math.min((line?.quantity ?? 0) - before, quantity);
  if (line && gained > 0) host.bus.emit(itemAdded, eventItem(line, gained));
  await applyWaitingCode(host);
  return line !== undefined && (gained > 0 || line.quantity < line.variant.stock);
}

export async function set(host: Host, edit: Edit): Promise<void> {
  const { variantId, quantity } = edit;
  const edits = host.store.read(editsSlice);
  const isOvertaken = edits
    .slice(edits.indexOf(edit) + 1)
    .some((next) => next.kind === 'set' && next.variantId === variantId);
  if (isOvertaken) return;

  const before = lineOf(host, variantId);
  const line = { cart: uuidOf(host), product_variant_id: variantId };
  await changeLine(host, edit, () =>
    quantity > 0
      ? host.api.call(setCartQuantity, { body: { ...line, quantity } })
      : host.api.call(removeFromCart, { body: line }),
  );
  const gained = (lineOf(host, variantId)?.quantity ?? 0) - (before?.quantity ?? 0);
  if (before && gained !== 0)
    host.bus.emit(gained > 0 ? itemAdded : itemRemoved, eventItem(before, Math.abs(gained)));
  await applyWaitingCode(host);
}

export async function refresh(host: Host): Promise<void> {
  await confirm(host, () => fetchCart(host));
  await applyWaitingCode(host);
}
