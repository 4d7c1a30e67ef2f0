import { exportSales } from '@afiya/contracts/backoffice/sales';
import type { PageProps } from '@afiya/platform';
import { formatAed, Icon, Notice, Stack } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { PeriodChips } from '../../features/reports/period-chips';
import { PeriodForm } from '../../features/reports/period-form';
import { ReportTabs } from '../../features/reports/report-tabs';
import { SalesChart } from '../../features/sales/sales-chart';
import { VatReturn } from '../../features/sales/vat-return';

import { KeyFigures } from '../../shared/layout/key-figures';
import { downloadIcon } from '../../shared/icons';
import { Columns, Panel, PlainButtonLink, MutedText } from '../../shared/layout/panel';
import { Screen } from '../../features/screen/screen';
import { pluralise, shortDate } from '../../shared/formatting';

import type { loader } from './loader';

export function Page({ data: { sales, today, refusal } }: PageProps<typeof loader>): ReactNode {
  const period = `from=${sales.from}&to=${sales.to}`;

  return (
    <Screen
      title="Sales and VAT"
      lead={`${shortDate(sales.from)} to ${shortDate(sales.to)}`}
      actions={
        <PlainButtonLink href={`${exportSales.path}?${period}`} download>
          <Icon path={downloadIcon} size={18} />
          Download CSV
        </PlainButtonLink>
      }
    >
      <ReportTabs current="sales" />
      <PeriodChips today={today} from={sales.from} to={sales.to} />
      {refusal && <Notice tone="danger">{refusal}. This month is shown instead.</Notice>}
      <KeyFigures
        of={[
          {
            label: `Invoiced (${pluralise(sales.invoices, 'invoice')})`,
            value: formatAed(sales.invoiced.amount),
          },
          { label: 'Credited back', value: formatAed(sales.credited.amount) },
          { label: 'Sales, with VAT', value: formatAed(sales.total.amount) },
          { label: 'VAT in them', value: formatAed(sales.vat.amount) },
        ]}
      />
      <Columns>
        <Panel title="By day">
          <SalesChart key={period} days={sales.days} />
          <MutedText>
            A sale counts on the day of its invoice, and a refund on the day of its credit note. The
            download has a row for each, with its emirate and VAT.
          </MutedText>
        </Panel>
        <Stack>
          <VatReturn sales={sales} />
          <Panel title="Another period">
            <PeriodForm from={sales.from} to={sales.to} />
          </Panel>
        </Stack>
      </Columns>
    </Screen>
  );
}
