import { getSubscription, type Subscription } from '@afiya/contracts/cart-checkout/subscription';
import { notFound, type LoaderArgs } from '@afiya/platform';
import { t } from '@afiya/shared-ui';

export async function loadSubscription(
  { host, signal }: LoaderArgs,
  id: string | null | undefined,
): Promise<Subscription> {
  if (!/^[1-9]\d{0,8}$/.test(id ?? '')) throw notFound(t('Subscription not found'));
  const { data } = await host.api.call(getSubscription, { params: { id: Number(id) } }, { signal });
  return data;
}
