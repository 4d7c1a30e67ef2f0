import { listPages, type PageSummary } from '@afiya/contracts/backoffice/pages';
import type { LoaderArgs } from '@afiya/platform';

export async function loader({ host, signal }: LoaderArgs): Promise<PageSummary[]> {
  return (await host.api.call(listPages, {}, { signal })).data;
}
