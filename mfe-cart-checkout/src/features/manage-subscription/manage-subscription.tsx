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
  Text,
  TextLink,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { Columns } from '../../shared/columns';
import { FactList } from '../../shared/fact-list';
import { namedLines } from '../../entities/subscription/line-editor';
import { NextOrder } from '../../entities/subscription/next-order';
import { everyLabel, intervalOf, planPath } from '../../entities/subscription/subscription-plan';
import {
  addressLines,
  MANAGE_PATH,
  paymentLabel,
  recipientLines,
} from '../../entities/subscription/subscription-labels';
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
  'Order now': OrderNowDialog,
  Skip: SkipDialog,
  'Move date': DateDialog,
  'Change interval': IntervalDialog,
  'Change items': ItemsDialog,
  'Change delivery': DeliveryDialog,
  'Change recipient': RecipientDialog,
  'Change payment': PaymentDialog,
  'Cancel subscription': CancelDialog,
};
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
  const OpenDialog = action && DIALOGS[action];
  const isActive = status === 'active';
  const isLive = isActive || status === 'paused';

  const opens = (name: Action) =>
    ({ 'aria-haspopup': 'dialog', onClick: () => setAction(name), children: name }) as const;
  const edit = (name: Action) => isLive && <Edit type="button" {...opens(name)} />;
  const toggle = () =>
    change.run(
      () => api.call(isActive ? pauseSubscription : resumeSubscription, { params: { id } }),
      ({ data }) => `${data.status === 'paused' ? 'Paused' : 'Resumed'}. ${outlookOf(data)}`,
    );

  return (
    <Root>
      <Stack>
        <Stack gap={8}>
          <Text size="sm">
            <TextLink to={MANAGE_PATH}>All subscriptions</TextLink>
          </Text>
          <Heading as="h1" size="page">
            Your subscription
          </Heading>
          <Row>
            <Status status={status} />
            <Text strong>{outlookOf(subscription)}</Text>
          </Row>
        </Stack>
        <PaymentNotice subscription={subscription} />
        <Actions>
          {isActive && <Button {...opens('Order now')} />}
          {isActive && <Button variant="secondary" {...opens('Skip')} />}
          {isActive && <Button variant="secondary" {...opens('Move date')} />}
          {isLive && (
            <Button
              variant={isActive ? 'secondary' : 'primary'}
              busy={change.isBusy}
              onClick={toggle}
            >
              {isActive ? 'Pause' : 'Resume'}
            </Button>
          )}
          {status === 'cancelled' && (
            <ButtonLink
              to={planPath({
                items: namedLines(items),
                interval_months: intervalOf(interval_months),
              })}
            >
              Subscribe again
            </ButtonLink>
          )}
        </Actions>
        {change.failure && <Notice tone="danger">{change.failure}</Notice>}
      </Stack>
      <NextOrder subscription={subscription}>
        {isLive && <Button variant="secondary" {...opens('Change items')} />}
      </NextOrder>
      <Stack gap={28}>
        <FactList
          facts={{
            'Next orders': next_dates.map(formatDubaiDate),
            Interval: [everyLabel(interval_months), edit('Change interval')],
            Delivery: [...addressLines(subscription), edit('Change delivery')],
            Recipient: subscription.customer
              ? [...recipientLines(subscription), edit('Change recipient')]
              : [],
            Payment: [paymentLabel(subscription), edit('Change payment')],
          }}
        />
        <PastOrders orders={orders} />
        {status !== 'cancelled' && (
          <Row>
            <Button variant="danger" {...opens('Cancel subscription')} />
          </Row>
        )}
      </Stack>
      {OpenDialog && <OpenDialog {...props} onClose={() => setAction(undefined)} />}
    </Root>
  );
}
