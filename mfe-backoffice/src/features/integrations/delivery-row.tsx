import {
  resendDelivery,
  type Webhook,
  type WebhookDelivery,
} from '@afiya/contracts/integrations/webhooks';
import { Badge, Button, Dialog, Row, Stack, Text, type BadgeTone } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { pluralise, shortMoment } from '../../shared/formatting';
import { ActionButton } from '../../shared/forms/action-button';
import { MutedText } from '../../shared/layout/panel';
import { Lines, WrappingRow } from '../../shared/lists/list';
import { Code, CodeBlock } from '../../shared/code-text';

const STATES: Record<WebhookDelivery['state'], [string, BadgeTone]> = {
  pending: ['Waiting', 'warning'],
  delivered: ['Delivered', 'success'],
  failed: ['Given up', 'danger'],
  unknown: ['Unknown', 'neutral'],
};

interface Props {
  webhook: Webhook;
  delivery: WebhookDelivery;
}

export function DeliveryRow({ webhook, delivery }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { id, type, tries, failure, next_try_at: next } = delivery;
  const [state, tone] = STATES[delivery.state];
  const event = JSON.parse(delivery.body) as { data: Record<string, string | undefined> };
  const notes = [
    event.data.reference_number ?? event.data.name ?? event.data.sku,
    shortMoment(delivery.created_at),
    tries > 0 && `tried ${pluralise(tries, 'time')}`,
    failure && next && !webhook.paused && `next try ${shortMoment(next)}`,
  ];
  return (
    <WrappingRow>
      <Lines>
        <Row gap={8}>
          <b>{type}</b>
          <Badge tone={tone}>{state}</Badge>
        </Row>
        <MutedText>{notes.filter(Boolean).join(' · ')}</MutedText>
        {failure && <Text tone="danger">{failure}</Text>}
      </Lines>
      <Row gap={4}>
        <ActionButton
          aria-label={`Resend ${type}, delivery ${id}`}
          act={(api) => api.call(resendDelivery, { params: { id: webhook.id, delivery: id } })}
          done="It is queued again"
        >
          Resend
        </ActionButton>
        <Button
          variant="quiet"
          size="sm"
          aria-label={`View ${type}, delivery ${id}`}
          onClick={() => setOpen(true)}
        >
          View
        </Button>
      </Row>
      {isOpen && (
        <Dialog title={type} onClose={() => setOpen(false)} width={640}>
          <Stack>
            <Code>webhook-id: {delivery.message_id}</Code>
            <CodeBlock tabIndex={0}>{JSON.stringify(event, null, 2)}</CodeBlock>
          </Stack>
        </Dialog>
      )}
    </WrappingRow>
  );
}
