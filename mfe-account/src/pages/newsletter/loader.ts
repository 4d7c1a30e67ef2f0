import { getMarketingLink, type MarketingLink } from '@afiya/contracts/account/marketing';
import { isRefusal, type LoaderArgs } from '@afiya/platform';

/** Null when the link does not work. */
export async function loader({
  host,
  url,
  signal,
}: LoaderArgs): Promise<(MarketingLink & { token: string }) | null> {
  const token = url.searchParams.get('token') ?? '';
  try {
    return {
      ...(await host.api.call(getMarketingLink, { query: { token } }, { signal })).data,
      token,
    };
  } catch (error) {
    if (isRefusal(error)) return null;
    throw error;
  }
}
