import { buildingOf } from '@afiya/contracts/cart-checkout/building';
import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import type { Db } from '../../core/database/database';
import type { Translator } from '../../core/language/translator';
import { nameOf } from '../catalog';
import { findCustomers } from '../customers';
import { discountName, isCalledOff, linkDueOf, readPlacedOrders, type OrderRow } from '../ordering';
import type { PaymentRequest, Purchase } from './providers/payment-provider';

export const RETURN_PATH = '/api/payments/return';
const HISTORY_SIZE = 50;

function purchaseOf(order: OrderRow, storeAddress: string, t: Translator): Purchase {
  const { address } = order;
  return {
    reference: order.reference,
    total: order.total,
    deliveryFee: order.deliveryFee,
    discount: order.discount,
    discountName: discountName(order, t),
    lines: order.lines.map((line) => ({
      id: String(line.variantId),
      sku: line.sku,
      name: nameOf(line, t.locale),
      brand: line.brandName,
      category: line.categoryNames[0] ?? 'Health and wellness',
      quantity: line.quantity,
      unitPrice: line.unitPrice,
      total: line.total,
    })),
    buyer: {
      firstName: order.firstName,
      lastName: order.lastName,
      email: order.email,
      phone: order.phoneNumber,
    },
    address: address
      ? {
          city: address.emirate,
          line: [buildingOf(address), address.street, address.area].filter(Boolean).join(', '),
        }
      : { city: 'Dubai', line: storeAddress || 'Store pickup' },
    isPickup: !address,
  };
}

function outcomeOf({
  status,
  paymentStatus,
}: OrderRow): PaymentRequest['history'][number]['outcome'] {
  if (isCalledOff({ status })) return 'cancelled';
  if (paymentStatus === 'refunded') return paymentStatus;
  return status === 'delivered' ? status : 'open';
}

export async function paymentRequest(
  db: Db,
  order: OrderRow,
  shop: { publicUrl: string; storeAddress: string; isMobile: boolean },
  t: Translator,
): Promise<PaymentRequest> {
  // Only a signed-in customer has a history: anybody can type a guest's address.
  const { customerId } = order;
  const earlier = customerId === null ? [] : await readPlacedOrders(db, customerId, HISTORY_SIZE);
  const [account] = customerId === null ? [] : await findCustomers(db, [customerId]);
  // One who pays through a link has no cookie that would open the confirmation.
  const proof = linkDueOf(order) > 0 ? `?token=${order.browserToken}` : '';
  const back = (exit: string) =>
    `${shop.publicUrl}${RETURN_PATH}/${order.reference}/${exit}${proof}`;
  return {
    ...purchaseOf(order, shop.storeAddress, t),
    locale: t.locale,
    isMobile: shop.isMobile,
    knownSince: (account ?? order).createdAt,
    savesCard: order.subscriptionId !== null && order.status === 'pending_payment',
    urls: { success: back('success'), cancel: back('cancel'), failure: back('failure') },
    history: earlier.map((each) => ({
      ...purchaseOf(each, shop.storeAddress, t),
      placedAt: each.placedAt ?? each.createdAt,
      isCash: each.provider === PROVIDER.cash,
      outcome: outcomeOf(each),
    })),
  };
}
