import { listProducts } from '@afiya/contracts/catalog/endpoints';
import type { EndpointInput } from '@afiya/contracts/common/endpoint';
import type { LoaderArgs } from '@afiya/platform';
import { toCard, type Card } from './card-data';

export type ListQuery = NonNullable<EndpointInput<typeof listProducts>['query']>;

export async function fetchCards(
  { host, signal }: Pick<LoaderArgs, 'host'> & { signal?: AbortSignal },
  query: ListQuery,
): Promise<Card[]> {
  const { data } = await host.api.call(listProducts, { query }, { signal });
  return data.map(toCard);
}
