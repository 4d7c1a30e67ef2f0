import type { Webhook } from '@afiya/contracts/integrations/webhooks';
import { Button, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useDialog } from '../../shared/forms/form-drafts';
import { INTEGRATIONS } from '../../shared/layout/admin-sections';
import { MutedText, Panel } from '../../shared/layout/panel';
import { Lines, RowLink, Rows, WrappingRow } from '../../shared/lists/list';
import { WebhookDialog } from './webhook-dialog';
import { WebhookHealth } from './webhook-health';

export function WebhooksPanel({ webhooks }: { webhooks: Webhook[] }): ReactNode {
  const [isAdding, setAdding] = useDialog('new webhook');
  const add = (
    <Button variant="secondary" size="sm" onClick={() => setAdding(true)}>
      New webhook
    </Button>
  );
  return (
    <Panel title="Webhooks" aside={add} flush>
      <Rows>
        {webhooks.map((webhook) => (
          <WrappingRow key={webhook.id}>
            <Lines>
              <RowLink to={`${INTEGRATIONS}/webhooks/${webhook.id}`}>{webhook.url}</RowLink>
              <MutedText>{webhook.events.join(', ')}</MutedText>
            </Lines>
            <div>
              <WebhookHealth of={webhook} />
            </div>
          </WrappingRow>
        ))}
        {webhooks.length === 0 && (
          <Text as="li" tone="muted">
            No webhooks yet. One tells a program at once of each order, refund or change of stock.
          </Text>
        )}
      </Rows>
      {isAdding && <WebhookDialog onClose={() => setAdding(false)} />}
    </Panel>
  );
}
