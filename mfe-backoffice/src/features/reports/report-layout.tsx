import type { ReportName } from '@afiya/contracts/backoffice/report-names';
import { Stack } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Columns, MutedText, Panel } from '../../shared/layout/panel';
import { PeriodForm } from './period-form';
import { REPORT_WORDING } from './report-wording';

interface Props {
  name: ReportName;
  period: { from: string; to: string };
  children: ReactNode;
}

export function ReportLayout({ name, period, children }: Props): ReactNode {
  return (
    <Columns>
      <Stack gap={16}>{children}</Stack>
      <Stack gap={16}>
        <Panel title="Another period">
          <PeriodForm {...period} />
        </Panel>
        <Panel title="How it is counted">
          <MutedText>{REPORT_WORDING[name].note}</MutedText>
          <MutedText>Bars are this period, and thin lines the one before.</MutedText>
        </Panel>
      </Stack>
    </Columns>
  );
}
