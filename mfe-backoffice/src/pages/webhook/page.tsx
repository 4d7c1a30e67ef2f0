import { DELIVERY_LOG_DAYS } from '@afiya/contracts/integrations/webhooks';
import type { PageProps } from '@afiya/platform';
import { EmptyState } from '@afiya/shared-ui';
import { useEffect, type ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { DeliveryRow } from '../../features/integrations/delivery-row';
import { WebhookSummary } from '../../features/integrations/webhook-summary';
import { plugIcon } from '../../shared/icons';
import { INTEGRATIONS } from '../../shared/layout/admin-sections';
import { Screen } from '../../features/screen/screen';
import { List } from '../../shared/lists/list';
import { Views } from '../../shared/lists/list-filters';
import type { loader } from './loader';

const LOOK_AGAIN_MS = 3000;
const VIEWS = { '': 'All', pending: 'Waiting', failed: 'Given up', delivered: 'Delivered' };

export function Page({ data: { webhook, log } }: PageProps<typeof loader>): ReactNode {
  const { revalidate } = useRevalidator();
  useEffect(() => {
    if (webhook.paused || webhook.pending === 0) return;
    // Offline, the error screen would take the log's place.
    const timer = setInterval(() => navigator.onLine && void revalidate(), LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [webhook, revalidate]);

  return (
    <Screen
      title={`Webhook ${webhook.id}`}
      lead={`A failed delivery is tried again for three days. The log keeps ${DELIVERY_LOG_DAYS} days`}
      back={{ to: INTEGRATIONS, label: 'Integrations' }}
      narrow
    >
      <WebhookSummary webhook={webhook} />
      <Views of={VIEWS} />
      <List
        meta={log.meta}
        noun="event"
        empty={
          <EmptyState title="Nothing has been sent yet" icon={plugIcon}>
            Send a ping to see whether the receiver answers.
          </EmptyState>
        }
      >
        {log.data.map((delivery) => (
          <DeliveryRow key={delivery.id} webhook={webhook} delivery={delivery} />
        ))}
      </List>
    </Screen>
  );
}
