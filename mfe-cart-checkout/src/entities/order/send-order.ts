import { placeOrder, type Checkout } from '@afiya/contracts/cart-checkout/checkout';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import { ApiError, isRefusal, type Host } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import { setCookie } from '../../shared/browser-storage';
import { SENT_COOKIE } from '../../shared/storage-keys';
import { rememberOrder } from './placed-orders';

type Placed = EndpointAnswer<typeof placeOrder>;

const ATTEMPT = 'place-order';
/** As long as the attempt's key is kept. */
const SENT_DAYS = 1 / 24;

export const confirmationPath = ({ data }: Placed): string =>
  `/checkout/order-confirmation?reference=${data.reference_number}`;

function received(host: Host, placed: Placed): Placed {
  rememberOrder(host, { reference: placed.data.reference_number, token: placed.order_token });
  setCookie(SENT_COOKIE);
  return placed;
}

/** Makes one order, however often it is sent and whatever is changed between the tries. */
export async function sendOrder(host: Host, body: Checkout): Promise<Placed> {
  setCookie(SENT_COOKIE, '1', SENT_DAYS);
  try {
    return received(host, await host.api.call(placeOrder, { body }, { attempt: ATTEMPT }));
  } catch (error) {
    const first =
      error instanceof ApiError && placeOrder.response.safeParse(error.firstAnswer).data;
    if (isRefusal(error) && error.code !== 'in_progress') setCookie(SENT_COOKIE);
    if (!first) throw error;
    // The first try only opened a provider's page, which the shopper never saw.
    if (first.redirect_url) return sendOrder(host, body);
    const message = t(
      'Your first try went through, so this order has the details that you gave then',
    );
    host.toast.show({ message, type: 'warning', persistent: true });
    return received(host, first);
  }
}

/** The order that this browser placed without hearing so, if there is one. */
export async function recoverOrder(host: Host): Promise<Placed | null> {
  const placed = await host.api.recover(placeOrder, ATTEMPT);
  if (!placed) return null;
  received(host, placed);
  return placed.redirect_url ? null : placed;
}
