import type { StockReport } from '@afiya/contracts/backoffice/reports';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatCount, pluralise } from '../../shared/formatting';
import { editPath } from '../../shared/layout/admin-sections';
import { Panel } from '../../shared/layout/panel';
import { Pager, Rows } from '../../shared/lists/list';
import { NothingSold } from './nothing-sold';
import { RankedRow } from './ranked-row';
import { ReportLayout } from './report-layout';
import { REPORT_WORDING } from './report-wording';

const FULL_BAR_DAYS = 90;
const FEW_DAYS = 14;

function lasts(stock: number, days: number | null): string {
  if (stock <= 0) return 'Sold out';
  if (days === null) return 'None sold';
  return days === 0 ? 'Under a day' : pluralise(days, 'day');
}

export function StockView({ report }: { report: StockReport }): ReactNode {
  const { title } = REPORT_WORDING.stock;
  return (
    <ReportLayout name="stock" period={report.period}>
      {report.meta.total === 0 ? (
        <NothingSold title="No sales of counted stock" />
      ) : (
        <>
          <Panel title={title} aside={`A full bar is ${FULL_BAR_DAYS} days or more`} flush>
            <Rows aria-label={title}>
              {report.data.map(
                ({ variant_id, product_id, name, sku, stock, current, previous }) => (
                  <RankedRow
                    key={variant_id}
                    name={<Link to={editPath(product_id)}>{name}</Link>}
                    detail={sku}
                    value={lasts(stock, current.days_left)}
                    shares={[
                      (current.days_left ?? 0) / FULL_BAR_DAYS,
                      (previous.days_left ?? 0) / FULL_BAR_DAYS,
                    ]}
                    isAlarming={(current.days_left ?? Infinity) < FEW_DAYS}
                    facts={[
                      `${formatCount(stock)} in stock`,
                      `${formatCount(current.units)} sold`,
                      `${current.units_a_day} a day`,
                    ]}
                    comparison={`${formatCount(previous.units)} sold before`}
                  />
                ),
              )}
            </Rows>
          </Panel>
          <Pager meta={report.meta} noun="variant" />
        </>
      )}
    </ReportLayout>
  );
}
