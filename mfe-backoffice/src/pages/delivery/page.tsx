import type { PageProps } from '@afiya/platform';
import { Stack, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { DeliveryForm } from '../../features/delivery/delivery-form';
import { Screen } from '../../features/screen/screen';
import { Panel } from '../../shared/layout/panel';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  return (
    <Screen
      title="Delivery"
      lead="Product pages, the cart, checkout, renewals and the feed all follow these rules."
      narrow
    >
      <Panel title="What shoppers read" aside="As last saved">
        <Stack gap={6}>
          {data.sentences.map((sentence) => (
            <Text key={sentence} size="sm">
              {sentence}
            </Text>
          ))}
        </Stack>
      </Panel>
      <DeliveryForm stored={data.data} />
    </Screen>
  );
}
