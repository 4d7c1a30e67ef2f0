import { restockOrder, type ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { ApiError, useHost } from '@afiya/platform';
import { Text } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { FormDialog } from '../../shared/forms/form';
import { useEarlierTry } from '../../shared/forms/use-earlier-try';
import { useDone, useForm } from '../../shared/forms/use-form';
import { pluralise } from '../../shared/formatting';
import { linesOf, UnitPicker, type Chosen } from './unit-picker';

export function RestockDialog({
  order,
  onClose,
}: {
  order: ManagedOrder;
  onClose(): void;
}): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const earlierTry = useEarlierTry();
  const [chosen, setChosen] = useState<Chosen>({});
  const { reference_number: reference, items } = order;
  const most = order.handling.units?.map(({ restockable }) => restockable) ?? [];
  const lines = linesOf(items, most, chosen);

  const form = useForm(async () => {
    const attempt = `restock ${reference}`;
    if (await earlierTry(restockOrder, attempt)) {
      const message =
        'Your earlier try went through, so this one was not made. Send it again only to put back more';
      throw new ApiError(409, { code: 'idempotency_conflict', message });
    }
    await api.call(restockOrder, { params: { reference }, body: { lines } }, { attempt });
    const count = lines.reduce((sum, { quantity }) => sum + quantity, 0);
    await done(`${pluralise(count, 'unit')} put back in stock`);
    onClose();
  });

  return (
    <FormDialog title="Put back in stock" state={form} submit="Put back in stock" onClose={onClose}>
      <Text>
        These units are refunded already. Choose the ones that you have and can sell again.
      </Text>
      <UnitPicker items={items} most={most} chosen={chosen} onChange={setChosen} />
    </FormDialog>
  );
}
