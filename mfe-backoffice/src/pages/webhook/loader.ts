import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import {
  DELIVERY_STATES,
  getWebhook,
  listDeliveries,
  type Webhook,
} from '@afiya/contracts/integrations/webhooks';
import type { LoaderArgs } from '@afiya/platform';
import { INTEGRATIONS } from '../../shared/layout/admin-sections';
import { choiceIn, loadList } from '../../shared/lists/load-list';
import { redirectIfMissing } from '../../shared/redirect-if-missing';

export async function loader({
  host,
  params: { id = '' },
  url,
  signal,
}: LoaderArgs): Promise<{ webhook: Webhook; log: EndpointAnswer<typeof listDeliveries> }> {
  const state = choiceIn(url, 'view', DELIVERY_STATES);
  const [{ data: webhook }, log] = await Promise.all([
    host.api.call(getWebhook, { params: { id } }, { signal }),
    loadList(url, ({ page }) =>
      host.api.call(listDeliveries, { params: { id }, query: { page, state } }, { signal }),
    ),
  ]).catch(redirectIfMissing(INTEGRATIONS, host, 'That webhook no longer exists'));
  return { webhook, log };
}
