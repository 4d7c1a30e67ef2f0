import type { Host } from '@afiya/platform';
import { withStorage } from '@afiya/shared-ui';
import { setCookie } from '../../shared/browser-storage';
import { AWAITED_KEY, ORDERS_COOKIE } from '../../shared/storage-keys';

const KEPT = 5;

export interface OrderKey {
  reference: string;
  token: string | undefined;
}

/** The latest orders that this browser placed, newest first. A cookie, so that the server can read it. */
export function placedOrders(host: Host): OrderKey[] {
  return (host.cookie(ORDERS_COOKIE)?.split('~') ?? []).map((entry) => {
    const [reference = '', token] = entry.split('.');
    return { reference, token };
  });
}

/** The cookie's next value. */
export function withOrder(host: Host, order: OrderKey): string {
  const others = placedOrders(host).filter(({ reference }) => reference !== order.reference);
  return [order, ...others]
    .slice(0, KEPT)
    .map(({ reference, token }) => `${reference}.${token}`)
    .join('~');
}

export function rememberOrder(host: Host, order: OrderKey): void {
  setCookie(ORDERS_COOKIE, withOrder(host, order));
  withStorage(() => sessionStorage.setItem(AWAITED_KEY, order.reference));
}
