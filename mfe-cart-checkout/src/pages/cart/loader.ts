import type { LoaderArgs } from '@afiya/platform';
import { enqueue } from '../../entities/cart/cart-queue';

/** On the server, the preload brings the cart. */
export async function loader({ host }: LoaderArgs): Promise<null> {
  if (typeof document !== 'undefined') await enqueue(host, (calls) => calls.refresh(host));
  return null;
}
