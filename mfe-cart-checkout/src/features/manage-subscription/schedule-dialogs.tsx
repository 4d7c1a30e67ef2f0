import {
  cancelSubscription,
  changeSubscription,
  orderSubscriptionNow,
  skipSubscription,
} from '@afiya/contracts/cart-checkout/subscription';
import { useHost } from '@afiya/platform';
import { formatAed, formatDubaiDate, t, Text, TextField } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { IntervalField } from '../../entities/subscription/interval-field';
import { paymentLabel } from '../../entities/subscription/subscription-labels';
import { intervalOf } from '../../entities/subscription/subscription-plan';
import { ChangeDialog, type DialogProps } from './change-dialog';
import { ordered, skipped } from './change-outcomes';
import { outlookOf } from './subscription-status';
import { useSubscriptionChange } from './use-subscription-change';

export function SkipDialog({ subscription, onClose }: DialogProps): ReactNode {
  const { api } = useHost();
  const change = useSubscriptionChange(subscription, onClose);
  const { id, next_order_on, next_dates } = subscription;
  const [next = '', following = ''] = next_dates.map(formatDubaiDate);
  const skip = () =>
    api.call(
      skipSubscription,
      { params: { id }, body: { next_order_on } },
      { attempt: `skip ${id} ${next_order_on}` },
    );
  return (
    <ChangeDialog
      title={t('Skip the next order?')}
      action={t('Skip it')}
      change={change}
      onClose={onClose}
      onSubmit={() => change.run(skip, skipped)}
    >
      <Text>
        {t('Nothing will be sent or charged on {next}. Your next order will be on {following}.', {
          next,
          following,
        })}
      </Text>
    </ChangeDialog>
  );
}

export function OrderNowDialog({ subscription, onClose }: DialogProps): ReactNode {
  const { api } = useHost();
  const change = useSubscriptionChange(subscription, onClose);
  const { id, next_order_on, total } = subscription;
  const order = () =>
    api.call(
      orderSubscriptionNow,
      {
        params: { id },
        body: { next_order_on, expected_total: total.amount },
      },
      { attempt: `order-now ${id} ${next_order_on}` },
    );
  return (
    <ChangeDialog
      title={t('Order now?')}
      action={t('Place order')}
      change={change}
      onClose={onClose}
      onSubmit={() => change.run(order, ordered)}
    >
      <Text>
        {next_order_on
          ? t('We will place your next order today, instead of on {date}.', {
              date: formatDubaiDate(next_order_on),
            })
          : t('We will place your next order today.')}
      </Text>
      <Text strong>
        {formatAed(total.amount)} · {paymentLabel(subscription)}
      </Text>
    </ChangeDialog>
  );
}

export function DateDialog({ subscription, onClose }: DialogProps): ReactNode {
  const { id, next_order_on } = subscription;
  const { api } = useHost();
  const change = useSubscriptionChange(subscription, onClose);
  const [day, setDay] = useState(next_order_on ?? '');
  const save = () => api.call(changeSubscription, { params: { id }, body: { next_order_on: day } });
  return (
    <ChangeDialog
      title={t('Move the date')}
      change={change}
      onClose={onClose}
      onSubmit={() => change.run(save, ({ data }) => `${t('Moved.')} ${outlookOf(data)}`)}
    >
      <TextField
        type="date"
        label={t('Next order')}
        required
        hint={t('From tomorrow to a year ahead. Later orders keep this day of the month.')}
        value={day}
        onChange={({ target }) => setDay(target.value)}
      />
    </ChangeDialog>
  );
}

export function IntervalDialog({ subscription, onClose }: DialogProps): ReactNode {
  const { api } = useHost();
  const change = useSubscriptionChange(subscription, onClose);
  const [months, setMonths] = useState(intervalOf(subscription.interval_months));
  const save = () =>
    api.call(changeSubscription, {
      params: { id: subscription.id },
      body: { interval_months: months },
    });
  return (
    <ChangeDialog
      title={t('Change the interval')}
      change={change}
      onClose={onClose}
      onSubmit={() => change.run(save, t('The interval is changed'))}
    >
      <IntervalField value={months} onChange={setMonths} />
    </ChangeDialog>
  );
}

export function CancelDialog({ subscription, onClose }: DialogProps): ReactNode {
  const { api } = useHost();
  const change = useSubscriptionChange(subscription, onClose);
  const cancel = () => api.call(cancelSubscription, { params: { id: subscription.id } });
  return (
    <ChangeDialog
      title={t('Cancel this subscription?')}
      action={t('Yes, cancel it')}
      isFinal
      change={change}
      onClose={onClose}
      onSubmit={() => change.run(cancel, t('Your subscription is cancelled'))}
    >
      <Text>
        {t(
          'There will be no more orders or charges. Orders that are already placed will still arrive.',
        )}
      </Text>
    </ChangeDialog>
  );
}
