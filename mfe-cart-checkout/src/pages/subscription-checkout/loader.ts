import { quoteSubscription } from '@afiya/contracts/cart-checkout/subscription';
import { isRefusal, type LoaderArgs } from '@afiya/platform';
import { addressBook } from '../../entities/address/address-book';
import type { Offer } from '../../features/subscribe/use-subscribe-form';
import { parsePlan } from '../../entities/subscription/parse-plan';

export async function loader({
  host,
  url,
  signal,
}: LoaderArgs): Promise<{ offer?: Offer; refusal?: string }> {
  const plan = parsePlan(url.searchParams);
  if (plan.items.length === 0) return {};
  try {
    const [book, { data: quote }] = await Promise.all([
      addressBook(host),
      host.api.call(quoteSubscription, { body: plan }, { signal }),
    ]);
    return { offer: { plan, quote, book } };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { refusal: error.message };
  }
}
