import type { PageProps } from '@afiya/platform';
import type { ReactNode } from 'react';
import { GoingLive } from '../../features/settings/go-live-checklist';
import { PaymentLogos } from '../../features/settings/payment-logos';
import { SettingsForm } from '../../features/settings/settings-form';
import { Panel } from '../../shared/layout/panel';
import { Screen } from '../../features/screen/screen';
import { Rows } from '../../shared/lists/list';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  return (
    <Screen title="Settings" narrow>
      <GoingLive gaps={data.gaps} />
      <SettingsForm values={data.values} gaps={data.gaps} />
      <PaymentLogos methods={data.methods} />
      <Panel
        title="Staff"
        aside={
          <span>
            Changed with <code>afiya staff</code>, where the shop runs
          </span>
        }
        flush
      >
        <Rows>
          {data.staff.map((email) => (
            <li key={email}>{email}</li>
          ))}
        </Rows>
      </Panel>
    </Screen>
  );
}
