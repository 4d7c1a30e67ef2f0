import { getPage, type ShownPage } from '@afiya/contracts/catalog/pages';
import type { LoaderArgs } from '@afiya/platform';

/** The merchant's text for one of these pages, or its draft if the address has the preview token. */
export async function fetchPage(
  { host, url, signal }: LoaderArgs,
  slug: 'faq' | 'contact',
): Promise<ShownPage> {
  const query = { token: url.searchParams.get('token') ?? undefined };
  return (await host.api.call(getPage, { params: { slug }, query }, { signal })).data;
}
