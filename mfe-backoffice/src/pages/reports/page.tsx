import type { PageProps } from '@afiya/platform';
import { Button, clockIcon, EmptyState, Icon, Notice } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { BreakdownView } from '../../features/reports/breakdown-view';
import { periodInWords } from '../../features/reports/comparison';
import { OverviewView } from '../../features/reports/overview-view';
import { PeriodChips } from '../../features/reports/period-chips';
import { ReportTabs } from '../../features/reports/report-tabs';
import { StockView } from '../../features/reports/stock-view';
import { SubscriptionsView } from '../../features/reports/subscriptions-view';
import { Screen } from '../../features/screen/screen';
import { downloadIcon } from '../../shared/icons';
import { PlainButtonLink, Surface } from '../../shared/layout/panel';
import { Views } from '../../shared/lists/list-filters';
import type { loader } from './loader';

type Props = PageProps<typeof loader>;

function View(shown: NonNullable<Props['data']['shown']>): ReactNode {
  if (shown.name === 'overview') return <OverviewView report={shown.report} />;
  if (shown.name === 'subscriptions') return <SubscriptionsView report={shown.report} />;
  if (shown.name === 'stock') return <StockView report={shown.report} />;
  return <BreakdownView name={shown.name} report={shown.report} />;
}

export function Page({ data: { name, shown, refusal } }: Props): ReactNode {
  const [navigate, { search }] = [useNavigate(), useLocation()];
  if (!shown) {
    const again = (
      <Button onClick={() => void navigate({ search }, { replace: true })}>Try again</Button>
    );
    return (
      <Screen title="Reports">
        <ReportTabs current={name} />
        <Surface>
          <EmptyState title="Not ready yet" icon={clockIcon} action={again}>
            {refusal}.
          </EmptyState>
        </Surface>
      </Screen>
    );
  }
  const { today, period, previous_period, has_imported, includes_imported } = shown.report;
  const isOfSales = name !== 'stock' && name !== 'subscriptions';
  return (
    <Screen
      title="Reports"
      lead={`${periodInWords(period)}, beside ${periodInWords(previous_period)}`}
      actions={
        <PlainButtonLink
          href={`/api/operator/reports/${name}/export?${new URLSearchParams({ ...period, imported: `${Boolean(includes_imported)}` })}`}
          download
        >
          <Icon path={downloadIcon} size={18} />
          Download CSV
        </PlainButtonLink>
      }
    >
      <ReportTabs current={name} />
      <PeriodChips today={today} {...period} />
      {has_imported && isOfSales && (
        <Views name="imported" label="Orders" of={{ '': 'This shop', 1: 'With imported orders' }} />
      )}
      {refusal && <Notice tone="danger">{refusal}. This month is shown instead.</Notice>}
      <View {...shown} />
    </Screen>
  );
}
