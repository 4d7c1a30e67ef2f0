import { DELIVERY_LOG_DAYS } from '@afiya/contracts/integrations/webhooks';
import type { Core } from '../../../core/core';
import { DAY, later } from '../../../core/dubai-time';
import { deleteDeliveriesBefore } from './delivery-queues';
import { serveDeliveries } from './delivery-routes';
import { createDispatcher, type Dispatcher } from './dispatcher';
import { createRecorder, DELIVERIES_DUE } from './webhook-outbox';
import { serveWebhooks } from './webhook-routes';

export type Webhooks = Pick<Dispatcher, 'wake' | 'idle'>;

export function createWebhooks(core: Core): Webhooks {
  const { jobs, changes, clock } = core;
  const dispatcher = createDispatcher(core);
  core.publisher.recordWith(createRecorder(core));
  serveWebhooks(core);
  serveDeliveries(core);

  core.onStart(() => changes.on(DELIVERIES_DUE, dispatcher.wake));
  core.onStop(dispatcher.stop);
  jobs.sweep('send-webhooks', async () => dispatcher.wake());
  jobs.sweep(
    'delete-old-webhook-deliveries',
    () => deleteDeliveriesBefore(core, later(clock.now(), -DELIVERY_LOG_DAYS * DAY)),
    '41 * * * *',
  );
  return dispatcher;
}
