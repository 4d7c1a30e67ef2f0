import {
  deleteWebhook,
  pingWebhook,
  resendFailedDeliveries,
  updateWebhook,
  type Webhook,
} from '@afiya/contracts/integrations/webhooks';
import { Button, Notice, Row } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { pluralise } from '../../shared/formatting';
import { ActionButton } from '../../shared/forms/action-button';
import { useDialog } from '../../shared/forms/form-drafts';
import { INTEGRATIONS } from '../../shared/layout/admin-sections';
import { MutedText, Panel } from '../../shared/layout/panel';
import { Lines } from '../../shared/lists/list';
import { WebhookDialog } from './webhook-dialog';
import { WebhookHealth } from './webhook-health';

export function WebhookSummary({ webhook }: { webhook: Webhook }): ReactNode {
  const navigate = useNavigate();
  const [isEditing, setEditing] = useDialog('webhook');
  const { paused, pending } = webhook;
  const params = { id: webhook.id };
  return (
    <Panel title="Receiver" aside={<WebhookHealth of={webhook} />}>
      <Lines>
        <b>{webhook.url}</b>
        <MutedText>{webhook.events.join(', ')}</MutedText>
      </Lines>
      {paused && (
        <Notice tone="warning">
          Nothing is sent until you resume it. It has {pluralise(pending, 'event')} waiting.
        </Notice>
      )}
      <Row gap={8}>
        {webhook.retrying + webhook.failed > 0 && (
          <ActionButton
            variant="primary"
            act={(api) => api.call(resendFailedDeliveries, { params })}
            done={({ data }) => ({ message: `${pluralise(data.resent, 'event')} queued again` })}
          >
            Resend failures
          </ActionButton>
        )}
        <ActionButton act={(api) => api.call(pingWebhook, { params })} done="A ping is queued">
          Send a ping
        </ActionButton>
        <ActionButton
          act={(api) => api.call(updateWebhook, { params, body: { paused: !paused } })}
          done={paused ? 'The webhook is active' : 'The webhook is paused'}
        >
          {paused ? 'Resume' : 'Pause'}
        </ActionButton>
        <Button variant="secondary" size="sm" onClick={() => setEditing(true)}>
          Edit
        </Button>
        <ActionButton
          variant="quiet"
          act={(api) => api.call(deleteWebhook, { params }).then(() => navigate(INTEGRATIONS))}
          done="The webhook is deleted"
          ask={{
            title: 'Delete this webhook?',
            text: 'Its log goes with it, and so does whatever it has yet to send.',
            confirm: 'Delete it',
            isDangerous: true,
          }}
        >
          Delete
        </ActionButton>
      </Row>
      {isEditing && <WebhookDialog webhook={webhook} onClose={() => setEditing(false)} />}
    </Panel>
  );
}
