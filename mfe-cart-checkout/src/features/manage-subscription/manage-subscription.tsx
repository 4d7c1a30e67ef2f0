import type { SavedAddress } from '@afiya/contracts/account/addresses';
import {
  pauseSubscription,
  resumeSubscription,
  type Subscription,
} from '@afiya/contracts/cart-checkout/subscription';
import type { CheckoutTerms } from '@afiya/contracts/cart-checkout/terms';
import { useHost } from '@afiya/platform';
import {
  Button,
  ButtonLink,
  color,
  formatDubaiDate,
  Heading,
  media,
  Notice,
  Row,
  Stack,
  t,
  Text,
  TextLink,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { namedLines } from '../../entities/subscription/line-editor';
import { NextOrder } from '../../entities/subscription/next-order';
import {
  addressLines,
  MANAGE_PATH,
  paymentLabel,
  recipientLines,
} from '../../entities/subscription/subscription-labels';
import { everyLabel, intervalOf, planPath } from '../../entities/subscription/subscription-plan';
import { Columns } from '../../shared/columns';
import { FactList } from '../../shared/fact-list';
import { DeliveryDialog } from './delivery-dialog';
import { ItemsDialog } from './items-dialog';
import { PastOrders } from './past-orders';
import { PaymentDialog } from './payment-dialog';
import { PaymentNotice } from './payment-notice';
import { RecipientDialog } from './recipient-dialog';
import {
  CancelDialog,
  DateDialog,
  IntervalDialog,
  OrderNowDialog,
  SkipDialog,
} from './schedule-dialogs';
import { outlookOf, Status } from './subscription-status';
import { useSubscriptionChange } from './use-subscription-change';

const DIALOGS = {
  orderNow: [t('Order now'), OrderNowDialog],
  skip: [t('Skip'), SkipDialog],
  date: [t('Move date'), DateDialog],
  interval: [t('Change interval'), IntervalDialog],
  items: [t('Change items'), ItemsDialog],
  delivery: [t('Change delivery'), DeliveryDialog],
  recipient: [t('Change recipient'), RecipientDialog],
  payment: [t('Change payment'), PaymentDialog],
  cancel: [t('Cancel subscription'), CancelDialog],
} as const;

type Action = keyof typeof DIALOGS;

// A phone shows the next order before the details. A desktop has it beside them.
const Root = styled(Columns)({
  '&&': { rowGap: 28, gridTemplateRows: 'auto 1fr' },
  '& > section': { gridRow: 'span 2' },
});

const Actions = styled(Row)({ '& > *': { flex: '1 1 40%', [media.tablet]: { flex: 'none' } } });

const Edit = styled.button({
  minBlockSize: 36,
  padding: 0,
  border: 0,
  background: 'none',
  color: color.green,
  fontSize: '.9rem',
  fontWeight: 500,
  textDecoration: 'underline',
  textUnderlineOffset: 3,
});

export function ManageSubscription(props: {
  subscription: Subscription;
  book: SavedAddress[];
  providers: CheckoutTerms['providers'];
}): ReactNode {
  const { subscription } = props;
  const { id, status, interval_months, next_dates, items, orders } = subscription;
  const { api } = useHost();
  const change = useSubscriptionChange(subscription);
  const [action, setAction] = useState<Action>();
  const OpenDialog = action && DIALOGS[action][1];
  const isActive = status === 'active';
  const isLive = isActive || status === 'paused';

  const opens = (name: Action) =>
    ({
      'aria-haspopup': 'dialog',
      onClick: () => setAction(name),
      children: DIALOGS[name][0],
    }) as const;
  const edit = (name: Action) => isLive && <Edit type="button" {...opens(name)} />;
  const toggle = () =>
    change.run(
      () => api.call(isActive ? pauseSubscription : resumeSubscription, { params: { id } }),
      ({ data }) => `${data.status === 'paused' ? t('Paused.') : t('Resumed.')} ${outlookOf(data)}`,
    );

  return (
    <Root>
      <Stack>
        <Stack gap={8}>
          <Text size="sm">
            <TextLink to={MANAGE_PATH}>{t('All subscriptions')}</TextLink>
          </Text>
          <Heading as="h1" size="page">
            {t('Your subscription')}
          </Heading>
          <Row>
            <Status status={status} />
            <Text strong>{outlookOf(subscription)}</Text>
          </Row>
        </Stack>
        <PaymentNotice subscription={subscription} />
        <Actions>
          {isActive && <Button {...opens('orderNow')} />}
          {isActive && <Button variant="secondary" {...opens('skip')} />}
          {isActive && <Button variant="secondary" {...opens('date')} />}
          {isLive && (
            <Button
              variant={isActive ? 'secondary' : 'primary'}
              busy={change.isBusy}
              onClick={toggle}
            >
              {isActive ? t('Pause') : t('Resume')}
            </Button>
          )}
          {status === 'cancelled' && (
            <ButtonLink
              to={planPath({
                items: namedLines(items),
                interval_months: intervalOf(interval_months),
              })}
            >
              {t('Subscribe again')}
            </ButtonLink>
          )}
        </Actions>
        {change.failure && <Notice tone="danger">{change.failure}</Notice>}
      </Stack>
      <NextOrder subscription={subscription}>
        {isLive && <Button variant="secondary" {...opens('items')} />}
      </NextOrder>
      <Stack gap={28}>
        <FactList
          facts={{
            [t('Next orders')]: next_dates.map(formatDubaiDate),
            [t('Interval')]: [everyLabel(interval_months), edit('interval')],
            [t('Delivery')]: [...addressLines(subscription), edit('delivery')],
            [t('Recipient')]: subscription.customer
              ? [...recipientLines(subscription), edit('recipient')]
              : [],
            [t('Payment')]: [paymentLabel(subscription), edit('payment')],
          }}
        />
        <PastOrders orders={orders} />
        {status !== 'cancelled' && (
          <Row>
            <Button variant="danger" {...opens('cancel')} />
          </Row>
        )}
      </Stack>
      {OpenDialog && <OpenDialog {...props} onClose={() => setAction(undefined)} />}
    </Root>
  );
}
