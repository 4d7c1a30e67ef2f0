import type { Host } from '@afiya/platform';
import { confirmationPath, recoverOrder } from '../../entities/order/send-order';

/** For a shopper who left checkout without hearing that their order went through. */
export async function announceLostOrder(host: Host): Promise<void> {
  const placed = await recoverOrder(host);
  if (!placed) return;
  host.toast.show({
    message: `Your order ${placed.data.reference_number} was placed`,
    type: 'success',
    persistent: true,
    link: { label: 'See your order', to: confirmationPath(placed) },
  });
}
