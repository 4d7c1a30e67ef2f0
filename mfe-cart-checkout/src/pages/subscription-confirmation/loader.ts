import type { Subscription } from '@afiya/contracts/cart-checkout/subscription';
import type { LoaderArgs } from '@afiya/platform';
import { redirect } from 'react-router';
import { loadSubscription } from '../../entities/subscription/load-subscription';
import { MANAGE_PATH } from '../../entities/subscription/subscription-labels';

export async function loader(args: LoaderArgs): Promise<{ subscription: Subscription }> {
  const id = args.url.searchParams.get('id');
  if (!id) throw redirect(MANAGE_PATH);
  const subscription = await loadSubscription(args, id);
  if (['paused', 'cancelled'].includes(subscription.status)) throw redirect(`${MANAGE_PATH}/${id}`);
  return { subscription };
}
