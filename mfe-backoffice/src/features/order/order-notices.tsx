import { correctOrder } from '@afiya/contracts/backoffice/corrections';
import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { useSettings } from '@afiya/platform';
import { formatAed, Notice, Row, Stack, TextField, TextLink } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { describeProblem, PaymentProblemActions } from '../../entities/order/payment-problem';
import { pluralise, shortDate } from '../../shared/formatting';
import { ActionButton } from '../../shared/forms/action-button';
import { orderPath } from '../../shared/layout/admin-sections';
import { PlainButtonLink } from '../../shared/layout/panel';
import { useCan } from '../../shared/use-can';
import { whatsAppLink } from './whatsapp-links';

function PaymentLink({ order }: { order: ManagedOrder }): ReactNode {
  const shop = useSettings();
  const { due } = order.payment;
  if (due?.by !== 'link') return null;
  const { reference_number: reference } = order;
  return (
    <Notice tone="warning">
      <Stack gap={8}>
        <p>
          <b>This order waits for {formatAed(due.amount.amount)}.</b>{' '}
          {order.customer.email
            ? 'The shopper has its payment link by e-mail.'
            : 'The shopper has no e-mail address, so send them the link.'}
        </p>
        {due.url && (
          <>
            <TextField
              label={null}
              aria-label="Payment link"
              readOnly
              value={shop.public_url + due.url}
              onFocus={({ target }) => target.select()}
            />
            <Row gap={8}>
              <PlainButtonLink
                variant="secondary"
                size="sm"
                href={whatsAppLink(order, shop, 'pay')}
                target="_blank"
                rel="noreferrer"
              >
                Send by WhatsApp
              </PlainButtonLink>
              {order.status !== 'pending_payment' && (
                <ActionButton
                  act={(api) =>
                    api.call(correctOrder, { params: { reference }, body: { collect_by: 'cash' } })
                  }
                  done="The balance is now due in cash"
                >
                  Collect it in cash
                </ActionButton>
              )}
            </Row>
          </>
        )}
      </Stack>
    </Notice>
  );
}

/** What to know of an order before acting on it. */
export function OrderNotices({ order }: { order: ManagedOrder }): ReactNode {
  const isManager = useCan('manager');
  const { payment_problem: problem, refusals = [], hold } = order.handling;
  return (
    <>
      {hold && (
        <Notice tone="danger">
          <b>This order is held.</b> {hold.message}.{' '}
          {order.status === 'delivery_failed'
            ? 'Take the parcel back.'
            : 'Put other units in it, and record them with Change batches.'}
        </Notice>
      )}
      {problem && (
        <Notice tone="warning">
          <Stack gap={8}>
            <p>
              <b>{describeProblem(problem)}</b> <bdi>{problem.reason}</bdi>
            </p>
            {isManager && (
              <PaymentProblemActions reference={order.reference_number} problem={problem} />
            )}
          </Stack>
        </Notice>
      )}
      <PaymentLink order={order} />
      {refusals.length > 0 && (
        <Notice tone="warning">
          <b>This customer did not take {pluralise(refusals.length, 'other parcel')}.</b>
          <Row gap={12}>
            {refusals.map(({ reference, at }) => (
              <TextLink key={reference} to={orderPath(reference)}>
                {reference}, {shortDate(at)}
              </TextLink>
            ))}
          </Row>
        </Notice>
      )}
    </>
  );
}
