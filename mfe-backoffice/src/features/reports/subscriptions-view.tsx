import type { SubscriptionReport } from '@afiya/contracts/backoffice/reports';
import type { ReactNode } from 'react';
import { formatCount } from '../../shared/formatting';
import { KeyFigures } from '../../shared/layout/key-figures';
import { countFigure } from './comparison';
import { NothingSold } from './nothing-sold';
import { ReportLayout } from './report-layout';
import { addUp, TrendPanel } from './trend-panel';

type Figures = SubscriptionReport['current'];

const TRENDS: Record<string, (figures: Figures) => number> = {
  Started: ({ started }) => started,
  Ended: ({ ended }) => ended,
  'Renewals made or due': ({ renewed, due }) => renewed + due,
};

export function SubscriptionsView({ report }: { report: SubscriptionReport }): ReactNode {
  const { current, previous, running } = report;
  const trends = Object.entries(TRENDS).filter(([, read]) => read(current) + read(previous) > 0);
  return (
    <>
      <KeyFigures
        of={[
          countFigure('Started', current.started, previous.started),
          countFigure('Ended', current.ended, previous.ended),
          countFigure('Running', running.current, running.previous),
          {
            label: 'Due in the next 30 days',
            value: formatCount(report.due_in_30_days),
            note: `This period: ${formatCount(current.renewed)} renewed, ${formatCount(current.due)} still due`,
          },
        ]}
      />
      <ReportLayout name="subscriptions" period={report.period}>
        {trends.map(([title, read]) => (
          <TrendPanel
            key={title}
            title={title}
            report={report}
            valueOf={addUp(read)}
            format={formatCount}
          />
        ))}
        {trends.length === 0 && <NothingSold title="No starts, ends or renewals" />}
      </ReportLayout>
    </>
  );
}
