import type { SavedAddress } from '@afiya/contracts/account/addresses';
import type { Subscription } from '@afiya/contracts/cart-checkout/subscription';
import { getCheckoutTerms, type CheckoutTerms } from '@afiya/contracts/cart-checkout/terms';
import type { LoaderArgs } from '@afiya/platform';
import { addressBook } from '../../entities/address/address-book';
import { loadSubscription } from '../../entities/subscription/load-subscription';

export async function loader(args: LoaderArgs): Promise<{
  subscription: Subscription;
  book: SavedAddress[];
  providers: CheckoutTerms['providers'];
}> {
  const [subscription, book, terms] = await Promise.all([
    loadSubscription(args, args.params.id),
    addressBook(args.host),
    args.host.api.call(getCheckoutTerms),
  ]);
  return { subscription, book, providers: terms.data.providers };
}
