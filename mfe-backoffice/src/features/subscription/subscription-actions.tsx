import {
  cancelAnySubscription,
  pauseAnySubscription,
  resumeAnySubscription,
  skipAnySubscription,
  type ManagedSubscription,
} from '@afiya/contracts/backoffice/subscriptions';
import type { ToastOptions } from '@afiya/platform';
import type { ReactNode } from 'react';
import { shortDate } from '../../shared/formatting';
import { ActionButton } from '../../shared/forms/action-button';

const TOLD = 'The shopper is told by e-mail.';

/** Worded from the answer, since a renewal, the shopper or a colleague may have come first. */
const outcome =
  (done: string, stale: string) =>
  ({
    data: { next_order_on: next },
    is_stale,
  }: {
    data: ManagedSubscription;
    is_stale: boolean;
  }): ToastOptions => ({
    type: is_stale ? 'warning' : 'success',
    message: `${is_stale ? stale : done}${next ? `. The next order is on ${shortDate(next)}` : ''}`,
    timeout: is_stale ? 10_000 : 4000,
  });

export function SubscriptionActions({
  subscription,
}: {
  subscription: ManagedSubscription;
}): ReactNode {
  const { id, status, next_order_on, card } = subscription;
  const params = { id };
  return (
    <>
      {status === 'active' && next_order_on && (
        <>
          <ActionButton
            act={(api) => api.call(skipAnySubscription, { params, body: { next_order_on } })}
            done={outcome(
              'The order is skipped',
              'Nothing was skipped, because that order has been made, skipped or moved meanwhile',
            )}
            ask={{
              title: `Skip the order of ${shortDate(next_order_on)}?`,
              text: `It is not made or charged, and later orders go ahead. ${TOLD}`,
              confirm: 'Skip this order',
            }}
          >
            Skip next order
          </ActionButton>
          <ActionButton
            act={(api) => api.call(pauseAnySubscription, { params })}
            done={outcome('The subscription is paused', 'It was paused already')}
            ask={{
              title: 'Pause this subscription?',
              text: `No orders are made until you or the shopper resume it. ${TOLD}`,
              confirm: 'Pause it',
            }}
          >
            Pause
          </ActionButton>
        </>
      )}
      {status === 'paused' && (
        <ActionButton
          variant="primary"
          act={(api) => api.call(resumeAnySubscription, { params })}
          done={outcome('The subscription is resumed', 'It was running already')}
          ask={{
            title: 'Resume this subscription?',
            text: `It goes on from the next of its dates that is still ahead, and nothing is charged today. ${TOLD}`,
            confirm: 'Resume it',
          }}
        >
          Resume
        </ActionButton>
      )}
      {status !== 'cancelled' && (
        <ActionButton
          act={(api) => api.call(cancelAnySubscription, { params })}
          done={outcome('The subscription is cancelled', 'It was cancelled already')}
          ask={{
            title: 'Cancel this subscription?',
            text: `It cannot be started again${card ? ', and its card is forgotten' : ''}. Orders that are already placed still go out. ${TOLD}`,
            confirm: 'Cancel it',
            isDangerous: true,
          }}
        >
          Cancel subscription
        </ActionButton>
      )}
    </>
  );
}
