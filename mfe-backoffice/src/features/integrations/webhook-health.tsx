import type { Webhook } from '@afiya/contracts/integrations/webhooks';
import { Badge } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { formatCount } from '../../shared/formatting';

export function WebhookHealth({ of: { paused, retrying, failed } }: { of: Webhook }): ReactNode {
  if (paused) return <Badge tone="warning">Paused</Badge>;
  if (retrying + failed === 0) return <Badge tone="success">Active</Badge>;
  return <Badge tone="danger">{formatCount(retrying + failed)} not delivered</Badge>;
}
