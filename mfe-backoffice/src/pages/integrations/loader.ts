import { listApiKeys, type ApiKey } from '@afiya/contracts/integrations/api-keys';
import { listServices, type Service } from '@afiya/contracts/integrations/services';
import { listWebhooks, type Webhook } from '@afiya/contracts/integrations/webhooks';
import type { LoaderArgs } from '@afiya/platform';

export async function loader({
  host: { api },
  signal,
}: LoaderArgs): Promise<{ webhooks: Webhook[]; keys: ApiKey[]; services: Service[] }> {
  const [webhooks, keys, services] = await Promise.all([
    api.call(listWebhooks, {}, { signal }),
    api.call(listApiKeys, {}, { signal }),
    api.call(listServices, {}, { signal }),
  ]);
  return { webhooks: webhooks.data, keys: keys.data, services: services.data };
}
