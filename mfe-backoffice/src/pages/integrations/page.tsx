import type { PageProps } from '@afiya/platform';
import type { ReactNode } from 'react';
import { KeysPanel } from '../../features/integrations/keys-panel';
import { ServicesPanel } from '../../features/integrations/services-panel';
import { WebhooksPanel } from '../../features/integrations/webhooks-panel';
import { Screen } from '../../features/screen/screen';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  return (
    <Screen title="Integrations" lead="The outside programs that work with this shop" narrow>
      <WebhooksPanel webhooks={data.webhooks} />
      <KeysPanel keys={data.keys} />
      <ServicesPanel services={data.services} />
    </Screen>
  );
}
