import { BATCH_SHEET_MEGABYTES, BATCH_SHEET_PATH } from '@afiya/contracts/backoffice/batch-fields';
import { Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { SheetPanel } from '../../entities/sheet/sheet-panel';
import { useSheet } from '../../entities/sheet/use-sheet';
import { Screen } from '../../features/screen/screen';
import { pluralise } from '../../shared/formatting';
import { BATCHES } from '../../shared/layout/admin-sections';

export function Page(): ReactNode {
  const sheet = useSheet(BATCH_SHEET_PATH, BATCH_SHEET_MEGABYTES);
  return (
    <Screen title="Receive from a sheet" back={{ to: BATCHES, label: 'Batches' }} narrow>
      <SheetPanel
        title="A delivery"
        sheet={sheet}
        hint="the columns SKU, Batch, Expiry and Quantity"
        sayChanged={(count, isApplied) =>
          `${pluralise(count, 'batch')} ${isApplied ? 'received' : 'to receive'}`
        }
        confirm="Receive"
      >
        <Text size="sm" tone="muted">
          Each row adds to the stock. A month alone, such as 03/2028, means its last day. If some
          rows are skipped, mend them and send the whole sheet again: nothing is received twice.
        </Text>
      </SheetPanel>
    </Screen>
  );
}
