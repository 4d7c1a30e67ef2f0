import type { Today } from '@afiya/contracts/backoffice/today';
import { Badge, formatAed, Notice, Row, Text, TextLink } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { OrderRow } from '../../entities/order/order-row';
import { describeProblem, PaymentProblemActions } from '../../entities/order/payment-problem';
import { StockButton } from '../../entities/stock/stock-button';
import { pluralise, shortDay } from '../../shared/formatting';
import {
  editPath,
  orderPath,
  subscriptionPath,
  SUBSCRIPTIONS,
} from '../../shared/layout/admin-sections';
import { MutedText } from '../../shared/layout/panel';
import { AboveRowLink, Lines, RowLink, SplitRow } from '../../shared/lists/list';
import { BatchWarnings } from './batch-panels';
import { FirstFew, type FirstFewProps } from './first-few';

const Actions = styled(AboveRowLink)({ marginBlockStart: 12 });

export function Queue({
  now,
  ...panel
}: Omit<FirstFewProps, 'children' | 'list'> & { list: Today['to_send']; now: string }): ReactNode {
  return (
    <FirstFew {...panel}>
      {panel.list.data.map((order) => (
        <OrderRow key={order.reference_number} order={order} now={now} />
      ))}
    </FirstFew>
  );
}

export function PaymentProblems({ list }: { list: Today['payment_problems'] }): ReactNode {
  if (!list?.total) return null;
  return (
    <FirstFew
      title="Payments that need you"
      list={list}
      more="/admin/orders?view=payment_problems"
      empty=""
    >
      {list.data.map(
        ({
          reference_number: reference,
          customer,
          payment,
          handling: { payment_problem: problem },
        }) =>
          problem && (
            <li key={reference}>
              <Lines>
                <RowLink to={orderPath(reference)}>{reference}</RowLink>
                <MutedText dir="auto">
                  {[`${customer.first_name} ${customer.last_name}`.trim(), payment.label]
                    .filter(Boolean)
                    .join(' · ')}
                </MutedText>
                <Text>{describeProblem(problem)}</Text>
                <MutedText dir="auto">{problem.reason}</MutedText>
                <Actions>
                  <PaymentProblemActions reference={reference} problem={problem} />
                </Actions>
              </Lines>
            </li>
          ),
      )}
    </FirstFew>
  );
}

export function LowStock({ list }: { list: Today['low_stock'] }): ReactNode {
  return (
    <FirstFew
      title="Low stock"
      list={list}
      more="/admin/products?view=low_stock"
      moreLabel="see their products"
      empty="Nothing is running out."
    >
      {list.data.map(({ product_id, variant_id: id, name, value, stock }) => (
        <SplitRow key={id}>
          <Lines>
            <RowLink to={editPath(product_id)} dir="auto">
              {name}
            </RowLink>
            <MutedText dir="auto">{value}</MutedText>
          </Lines>
          <AboveRowLink>
            <StockButton name={name} variants={[{ id, value, stock }]} />
          </AboveRowLink>
        </SplitRow>
      ))}
    </FirstFew>
  );
}

export function FailedRenewals({ list }: { list: Today['failed_renewals'] }): ReactNode {
  return (
    <FirstFew
      title="Failed renewals"
      list={list}
      more={`${SUBSCRIPTIONS}?view=failing`}
      empty="No subscription has a failed payment."
    >
      {list.data.map(({ id, name, reason, failures, retry_on }) => (
        <SplitRow key={id}>
          <Lines>
            <RowLink to={subscriptionPath(id)} dir="auto">
              {name}
            </RowLink>
            <MutedText>
              {reason} ({pluralise(failures, 'time')})
            </MutedText>
          </Lines>
          <Badge tone={retry_on ? 'warning' : 'danger'}>
            {retry_on ? `Next try ${shortDay(retry_on)}` : 'Paused'}
          </Badge>
        </SplitRow>
      ))}
    </FirstFew>
  );
}

const SOURCES = {
  email: 'one mailbox',
  phone: 'one phone number',
  network: 'one internet address',
  unknown: 'one source',
};
const RUSH_LINKS = 6;

export function Warnings({ today }: { today: Today }): ReactNode {
  return (
    <>
      {today.refused_keys?.map(({ name, status, reason, advice }) => (
        <Notice key={name} tone="danger">
          {name} is refusing the shop&apos;s keys, so its payments and refunds may fail. It answered{' '}
          {status}: “{reason}”. {advice}
        </Notice>
      ))}
      <BatchWarnings today={today} />
      {today.needed_to_go_live > 0 && (
        <Notice tone="warning">
          {pluralise(today.needed_to_go_live, 'thing')} to do before you sell for real.{' '}
          <Link to="/admin/settings">See&nbsp;the&nbsp;list</Link>
        </Notice>
      )}
      {Boolean(today.failed_deliveries) && (
        <Notice tone="warning">
          {pluralise(today.failed_deliveries ?? 0, 'parcel')} could not be delivered.{' '}
          <Link to="/admin/orders?view=delivery_failed">Send again or take back</Link>
        </Notice>
      )}
      {Boolean(today.open_returns) && (
        <Notice>
          {pluralise(today.open_returns ?? 0, 'order')} with an open return.{' '}
          <Link to="/admin/orders?view=returns">See the returns</Link>
        </Notice>
      )}
      {today.failed_mail > 0 && (
        <Notice tone="warning">
          {pluralise(today.failed_mail, 'e-mail')} could not be sent.{' '}
          <Link to="/admin/mail">See why</Link>
        </Notice>
      )}
      {today.cash_rushes?.map(({ source, references, total }) => (
        <Notice key={references.join()} tone="warning">
          {pluralise(references.length, 'cash order')} for {formatAed(total.amount)} came from{' '}
          {SOURCES[source]} within a day. Check them before you send them.
          <Row gap={12}>
            {references.slice(-RUSH_LINKS).map((reference) => (
              <TextLink key={reference} to={orderPath(reference)}>
                {reference}
              </TextLink>
            ))}
            {references.length > RUSH_LINKS && `and ${references.length - RUSH_LINKS} earlier`}
          </Row>
        </Notice>
      ))}
    </>
  );
}
