import type { Host } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import { confirmationPath, recoverOrder } from '../../entities/order/send-order';

/** For a shopper who left checkout without hearing that their order went through. */
export async function announceLostOrder(host: Host): Promise<void> {
  const placed = await recoverOrder(host);
  if (!placed) return;
  host.toast.show({
    message: t('Your order {reference} was placed', { reference: placed.data.reference_number }),
    type: 'success',
    persistent: true,
    link: { label: t('See your order'), to: confirmationPath(placed) },
  });
}
