import type { Sales } from '@afiya/contracts/backoffice/sales';
import { formatAed } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { BarChart } from '../../shared/charts/bar-chart';
import { pluralise, shortDay } from '../../shared/formatting';

export function SalesChart({ days }: Pick<Sales, 'days'>): ReactNode {
  const bars = days.map(({ day, total, invoices }) => ({
    label: shortDay(day),
    value: total.amount,
    reading: `${formatAed(total.amount)} from ${pluralise(invoices, 'invoice')}`,
  }));
  return <BarChart title="Sales by day" bars={bars} />;
}
