import type { PageProps } from '@afiya/platform';
import { Stack } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { BlocksPanel } from '../../features/cash/blocks-panel';
import { OwedPanel, RemittancesPanel } from '../../features/cash/cash-panels';
import { CashRules } from '../../features/cash/cash-rules';
import { Screen } from '../../features/screen/screen';
import { ORDERS } from '../../shared/layout/admin-sections';
import { Columns } from '../../shared/layout/panel';
import type { loader } from './loader';

export function Page({
  data: { owed, remittances, blocks, terms },
}: PageProps<typeof loader>): ReactNode {
  return (
    <Screen title="Cash on Delivery" back={{ to: ORDERS, label: 'Orders' }}>
      <Columns>
        <Stack>
          <OwedPanel owed={owed} />
          <RemittancesPanel {...remittances} />
          <BlocksPanel {...blocks} />
        </Stack>
        <CashRules terms={terms} />
      </Columns>
    </Screen>
  );
}
