import type { PageProps } from '@afiya/platform';
import { formatAed, formatDubaiDay, formatDubaiTime, Stack, TextLink } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { SalesChart } from '../../features/sales/sales-chart';
import { Screen } from '../../features/screen/screen';
import { useNewOrderCount } from '../../features/screen/use-new-orders';
import { Expiring, HeldOrders } from '../../features/today/batch-panels';
import { FirstSteps } from '../../features/today/first-steps';
import {
  FailedRenewals,
  LowStock,
  PaymentProblems,
  Queue,
  Warnings,
} from '../../features/today/today-panels';
import { useAutoRefresh } from '../../features/today/use-auto-refresh';
import { formatCount } from '../../shared/formatting';
import { KeyFigures } from '../../shared/layout/key-figures';
import { Columns, Panel } from '../../shared/layout/panel';
import { useCan } from '../../shared/use-can';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  const today = useAutoRefresh(data, useNewOrderCount());
  const { now, sales } = today;
  const isManager = useCan('manager');
  const lead = `${formatDubaiDay(now)}, as of ${formatDubaiTime(now)}`;
  const parcels = [
    { label: 'To send', value: formatCount(today.to_send.total) },
    {
      label: 'On the way',
      value: formatCount(today.on_the_way),
      to: '/admin/orders?view=dispatched',
    },
  ];
  const queues = (
    <>
      <HeldOrders list={today.held_orders} />
      <Queue
        title="To send"
        list={today.to_send}
        now={now}
        more="/admin/orders?view=to_send"
        empty="Nothing is waiting. New orders appear here by themselves, express first."
      />
      <Queue
        title="Pickups"
        list={today.pickups}
        now={now}
        more="/admin/orders?view=pickups"
        empty="Nobody is coming to collect."
      />
    </>
  );

  if (!isManager) {
    return (
      <Screen title="Today" lead={lead}>
        <Warnings today={today} />
        <KeyFigures of={parcels} />
        {queues}
      </Screen>
    );
  }
  return (
    <Screen title="Today" lead={lead}>
      <FirstSteps steps={today.first_steps} />
      <Warnings today={today} />
      <KeyFigures
        of={[
          {
            label: 'Sold today',
            value: formatAed(sales.days.at(-1)?.total.amount ?? 0),
            to: '/admin/sales',
          },
          ...parcels,
          { label: 'Open messages', value: formatCount(today.open_messages), to: '/admin/inbox' },
        ]}
      />
      <Columns>
        <Stack>
          <PaymentProblems list={today.payment_problems} />
          {queues}
        </Stack>
        <Stack>
          <Panel
            title="Last 30 days"
            aside={
              <TextLink to={`/admin/sales?from=${sales.from}`}>
                {formatAed(sales.total.amount)}
              </TextLink>
            }
          >
            <SalesChart days={sales.days} />
          </Panel>
          <Expiring list={today.expiring} />
          <LowStock list={today.low_stock} />
          <FailedRenewals list={today.failed_renewals} />
        </Stack>
      </Columns>
    </Screen>
  );
}
