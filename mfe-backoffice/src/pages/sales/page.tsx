import { exportSales } from '@afiya/contracts/backoffice/sales';
import type { PageProps } from '@afiya/platform';
import { formatAed, Icon, Notice, TextField } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { SalesChart } from '../../features/sales/sales-chart';
import { usualPeriods } from '../../features/sales/sales-periods';
import { Fields, Form, Submit } from '../../shared/forms/form';
import { wrongField } from '../../shared/forms/typed-numbers';
import { useForm } from '../../shared/forms/use-form';
import { Figures } from '../../shared/layout/key-figures';
import { downloadIcon } from '../../shared/icons';
import { Columns, Panel, PlainButtonLink, Quiet } from '../../shared/layout/panel';
import { Screen } from '../../shared/layout/screen';
import { counted, shortDate } from '../../shared/formatting';
import { Chips } from '../../shared/lists/list-filters';
import type { loader } from './loader';

export function Page({ data: { sales, today, refusal } }: PageProps<typeof loader>): ReactNode {
  const navigate = useNavigate();
  const form = useForm(async (days) => {
    for (const name of ['from', 'to']) if (!days[name]) throw wrongField(name, 'Choose a day');
    await navigate(`?${new URLSearchParams(days)}`);
  });
  const period = `from=${sales.from}&to=${sales.to}`;
  const usual = usualPeriods(today);
  const current = usual.find(({ from, to }) => from === sales.from && to === sales.to);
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
      <Chips aria-label="Period">
        {usual.map((each) => (
          <Link
            key={each.label}
            to={`?from=${each.from}&to=${each.to}`}
            aria-current={each === current || undefined}
          >
            {each.label}
          </Link>
        ))}
      </Chips>
      {refusal && <Notice tone="danger">{refusal}. This month is shown instead.</Notice>}
      <Figures
        of={[
          {
            label: `Invoiced (${counted(sales.invoices, 'order')})`,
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
          <Quiet>
            A sale counts on the day of its invoice, and a refund on the day of its credit note. The
            download has a row for each, with its emirate and VAT.
          </Quiet>
        </Panel>
        <Panel title="Another period">
          <Form key={period} state={form}>
            <Fields least={150}>
              <TextField
                label="First day"
                type="date"
                defaultValue={sales.from}
                {...form.field('from')}
              />
              <TextField
                label="Last day"
                type="date"
                defaultValue={sales.to}
                {...form.field('to')}
              />
            </Fields>
            <Submit state={form} variant="secondary">
              Show
            </Submit>
          </Form>
        </Panel>
      </Columns>
    </Screen>
  );
}
