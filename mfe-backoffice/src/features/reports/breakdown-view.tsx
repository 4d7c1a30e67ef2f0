import type { BreakdownName } from '@afiya/contracts/backoffice/report-names';
import type { Breakdown } from '@afiya/contracts/backoffice/reports';
import { formatAed } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { pluralise } from '../../shared/formatting';
import { KeyFigures } from '../../shared/layout/key-figures';
import { Panel } from '../../shared/layout/panel';
import { Pager, Rows } from '../../shared/lists/list';
import { amountFigure, averageFigure, compared, countFigure } from './comparison';
import { NothingSold } from './nothing-sold';
import { RankedRow } from './ranked-row';
import { ReportLayout } from './report-layout';
import { REPORT_WORDING } from './report-wording';

type Figures = Breakdown['current'];

const netOf = ({ total, vat }: Figures) => total.amount - vat.amount;
const averageOf = ({ total, count }: Figures) => (count > 0 ? total.amount / count : undefined);

function factsOf(
  { counts, current: all }: Breakdown,
  { key, current }: Breakdown['data'][number],
): string[] {
  const { count, total, given_away } = current;
  const percent = all.total.amount > 0 ? Math.round((total.amount / all.total.amount) * 100) : 0;
  return [
    key !== 'fees' && pluralise(count, counts === 'orders' ? 'order' : 'unit'),
    percent > 0 && `${percent}% of sales`,
    counts === 'orders' && count > 0 && `${formatAed(total.amount / count)} each`,
    given_away?.amount ? `${formatAed(given_away.amount)} given away` : false,
  ].filter((fact) => typeof fact === 'string');
}

function keyFiguresOf({ counts, current, previous }: Breakdown) {
  const isByOrder = counts === 'orders';
  function lastFigure() {
    if (current.given_away)
      return amountFigure(
        'Given away',
        current.given_away.amount,
        previous.given_away?.amount ?? 0,
      );
    if (isByOrder) return averageFigure(averageOf(current), averageOf(previous));
    return amountFigure('Sales, without VAT', netOf(current), netOf(previous));
  }
  return [
    amountFigure('Sales, with VAT', current.total.amount, previous.total.amount),
    amountFigure('VAT in them', current.vat.amount, previous.vat.amount),
    countFigure(isByOrder ? 'Orders' : 'Units', current.count, previous.count),
    lastFigure(),
  ];
}

export function BreakdownView({
  name,
  report,
}: {
  name: BreakdownName;
  report: Breakdown;
}): ReactNode {
  const { title } = REPORT_WORDING[name];
  const amounts = report.data.flatMap(({ current, previous }) => [
    current.total.amount,
    previous.total.amount,
  ]);
  const most = Math.max(...amounts.map(Math.abs));
  return (
    <>
      <KeyFigures of={keyFiguresOf(report)} />
      <ReportLayout name={name} period={report.period}>
        {report.meta.total === 0 ? (
          <NothingSold />
        ) : (
          <>
            <Panel title={title} aside="Sales, with VAT" flush>
              <Rows aria-label={title}>
                {report.data.map((row) => {
                  const [now, before] = [row.current.total.amount, row.previous.total.amount];
                  return (
                    <RankedRow
                      key={row.key}
                      name={row.name}
                      detail={row.detail}
                      value={formatAed(now)}
                      shares={[now / most, Math.max(0, before) / most]}
                      isAlarming={now < 0}
                      facts={factsOf(report, row)}
                      comparison={compared(now, before, formatAed)}
                    />
                  );
                })}
              </Rows>
            </Panel>
            <Pager meta={report.meta} noun="row" />
          </>
        )}
      </ReportLayout>
    </>
  );
}
