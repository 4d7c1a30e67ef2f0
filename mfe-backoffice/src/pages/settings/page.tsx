import type { PageProps } from '@afiya/platform';
import type { ReactNode } from 'react';
import { Screen } from '../../features/screen/screen';
import { GoingLive } from '../../features/settings/go-live-checklist';
import { PaymentLogos } from '../../features/settings/payment-logos';
import { SettingsForm } from '../../features/settings/settings-form';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  return (
    <Screen title="Settings" narrow>
      <GoingLive gaps={data.gaps} />
      <SettingsForm values={data.values} gaps={data.gaps} />
      <PaymentLogos methods={data.methods} />
    </Screen>
  );
}
