import {
  createSubscription,
  listSubscriptions,
  type Subscription,
} from '@afiya/contracts/cart-checkout/subscription';
import type { EndpointAnswer, EndpointInput } from '@afiya/contracts/common/endpoint';
import { ApiError, isRefusal, type Host } from '@afiya/platform';
import { t } from '@afiya/shared-ui';

type Request = EndpointInput<typeof createSubscription>['body'];
type Made = EndpointAnswer<typeof createSubscription>;

/**
 * The attempt is named after the items, so that a lost response blocks no subscription to other
 * items.
 */
const attemptOf = ({ items }: Request): string =>
  `subscribe ${items.map((item) => item.product_variant_id).join()}`;

export const confirmationPath = ({ data }: Made): string =>
  `/subscription/confirmation?id=${data.id}`;

async function duplicatesOf(host: Host, { items }: Request): Promise<Subscription[]> {
  const ids = items.map((item) => item.product_variant_id);
  const { data } = await host.api.call(listSubscriptions);
  return data.filter(
    ({ status, items: theirs }) =>
      ['active', 'paused'].includes(status) &&
      theirs.some(({ variant }) => ids.includes(variant.id)),
  );
}

/**
 * Creates one subscription however often it is sent, or returns the existing subscriptions that
 * have the same items.
 */
export async function sendSubscription(
  host: Host,
  body: Request,
): Promise<Made | { duplicates: Subscription[] }> {
  try {
    const send = () => host.api.call(createSubscription, { body }, { attempt: attemptOf(body) });
    const made = await send();
    // That was the answer to an earlier try, whose payment has run out of time since.
    return made.data.status === 'cancelled' ? await send() : made;
  } catch (error) {
    if (isRefusal(error, 'same_goods')) return { duplicates: await duplicatesOf(host, body) };
    const first =
      error instanceof ApiError && createSubscription.response.safeParse(error.firstAnswer).data;
    if (!first) throw error;
    // The first try only opened a provider's page, which the shopper never saw.
    if (first.data.status === 'pending_payment') return sendSubscription(host, body);
    const message = t('Your first try went through, so it has the details that you gave then');
    host.toast.show({ message, type: 'warning', persistent: true });
    return first;
  }
}
