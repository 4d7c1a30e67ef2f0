import { listRateable, type Rateable } from '@afiya/contracts/account/ratings';
import { sessionSlice } from '@afiya/contracts/shell/session';
import { isRefusal, type LoaderArgs } from '@afiya/platform';

/** Null when there is neither a customer nor a link that still works. */
export async function loader({ host, url, signal }: LoaderArgs): Promise<Rateable[] | null> {
  const token = url.searchParams.get('token') || undefined;
  const order = url.searchParams.get('order') || undefined;
  if (!token && !host.store.read(sessionSlice).customer) return null;
  try {
    return (await host.api.call(listRateable, { query: { token, order } }, { signal })).data;
  } catch (error) {
    if (isRefusal(error)) return null;
    throw error;
  }
}
