import { getOrder } from '@afiya/contracts/cart-checkout/order';
import type { Host } from '@afiya/platform';
import { knownValues, NEW_ADDRESS, type Values } from '../../entities/checkout-form/form-values';
import { placedOrders } from '../../entities/order/placed-orders';

/** What this browser entered for its latest order. Without scripts, there is no draft to put back. */
export async function lastTryOf(host: Host): Promise<Partial<Values> | undefined> {
  const [last] = placedOrders(host);
  if (!last) return undefined;
  const input = { params: { reference: last.reference }, query: { token: last.token } };
  const order = (await host.api.call(getOrder, input).catch(() => undefined))?.data;
  if (!order) return undefined;
  const { customer, address, delivery_method, note, payment } = order;
  return knownValues(
    Object.entries({
      ...customer,
      ...(address && { ...address, saved_address: NEW_ADDRESS }),
      delivery_method,
      note,
      payment_provider: String(payment.provider),
    }),
  );
}
