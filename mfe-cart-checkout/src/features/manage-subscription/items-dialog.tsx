import { changeSubscription } from '@afiya/contracts/cart-checkout/subscription';
import { useHost } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { bareLines, LineEditor, namedLines } from '../../entities/subscription/line-editor';
import { ChangeDialog, type DialogProps } from './change-dialog';
import { ProductFinder } from './product-finder';
import { useSubscriptionChange } from './use-subscription-change';

export function ItemsDialog({ subscription, onClose }: DialogProps): ReactNode {
  const { id, items } = subscription;
  const { api } = useHost();
  const change = useSubscriptionChange(subscription, onClose);
  const [lines, setLines] = useState(() => namedLines(items));
  const save = () =>
    api.call(changeSubscription, { params: { id }, body: { items: bareLines(lines) } });
  return (
    <ChangeDialog
      title={t('Change items')}
      change={change}
      onClose={onClose}
      onSubmit={() => change.run(save, t('The items are changed'))}
    >
      <LineEditor lines={lines} onChange={setLines} />
      <ProductFinder
        taken={lines.map((line) => line.product_variant_id)}
        onAdd={(line) => setLines([...lines, line])}
      />
    </ChangeDialog>
  );
}
