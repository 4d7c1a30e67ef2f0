import type { OverviewReport } from '@afiya/contracts/backoffice/reports';
import { formatAed, Notice } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { formatCount } from '../../shared/formatting';
import { KeyFigures } from '../../shared/layout/key-figures';
import { amountFigure, averageFigure, countFigure } from './comparison';
import { NothingSold } from './nothing-sold';
import { ReportLayout } from './report-layout';
import { addUp, TrendPanel } from './trend-panel';

type Figures = OverviewReport['current'];

const sales = addUp<Figures>(({ total }) => total.amount);
const orders = addUp<Figures>((figures) => figures.orders);
const average = (days: Figures[]) => (orders(days) > 0 ? sales(days) / orders(days) : 0);

export function OverviewView({ report }: { report: OverviewReport }): ReactNode {
  const { current, previous } = report;
  const hasAny = [current, previous].some(
    (each) => each.orders || each.total.amount || each.credited.amount,
  );
  return (
    <>
      <KeyFigures
        of={[
          amountFigure('Sales, with VAT', current.total.amount, previous.total.amount),
          countFigure('Orders', current.orders, previous.orders),
          averageFigure(current.average_order?.amount, previous.average_order?.amount),
          amountFigure('Credited back', current.credited.amount, previous.credited.amount),
        ]}
      />
      {current.imported && (
        <Notice>
          {formatAed(current.imported.amount)} of these sales is imported, and is not in Sales and
          VAT.
        </Notice>
      )}
      <ReportLayout name="overview" period={report.period}>
        {hasAny ? (
          <>
            <TrendPanel title="Sales" report={report} valueOf={sales} format={formatAed} />
            <TrendPanel title="Orders" report={report} valueOf={orders} format={formatCount} />
            <TrendPanel
              title="Average order"
              report={report}
              valueOf={average}
              format={formatAed}
            />
          </>
        ) : (
          <NothingSold />
        )}
      </ReportLayout>
    </>
  );
}
