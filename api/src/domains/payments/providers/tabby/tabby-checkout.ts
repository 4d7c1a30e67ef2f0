import type { PaymentRequest, Purchase } from '../payment-provider';
import { truncateText } from '../truncate';
import { isUaeMobile } from '../uae-mobile';

export const decimal = (fils: number): string => (fils / 100).toFixed(2);

/** Tabby takes at most 255 characters in any text. */
export const short = (text: string): string => truncateText(text, 255);

const OUTCOMES = {
  open: 'processing',
  delivered: 'complete',
  cancelled: 'canceled',
  refunded: 'refunded',
};

/** Tabby wants a UAE mobile in earlier orders too. One that had none is given today's. */
function parties({ buyer, address }: Purchase, mobile = buyer.phone): object {
  return {
    buyer: {
      name: short(`${buyer.firstName} ${buyer.lastName}`),
      email: buyer.email,
      phone: isUaeMobile(buyer.phone) ? buyer.phone : mobile,
    },
    // Addresses in the UAE have no postcode.
    shipping_address: { city: address.city, address: short(address.line), zip: '' },
  };
}

export function tabbyCheckout(request: PaymentRequest, merchantCode: string): object {
  const { history } = request;
  return {
    lang: request.locale,
    merchant_code: merchantCode,
    merchant_urls: request.urls,
    payment: {
      amount: decimal(request.total),
      currency: 'AED',
      ...parties(request),
      order: {
        reference_id: request.reference,
        // Prices include VAT, so none is added on top.
        tax_amount: '0.00',
        shipping_amount: decimal(request.deliveryFee),
        discount_amount: decimal(request.discount),
        items: request.lines.map((line) => ({
          reference_id: line.id,
          title: short(line.name),
          brand: short(line.brand),
          category: short(line.category),
          quantity: line.quantity,
          unit_price: decimal(line.unitPrice),
        })),
      },
      buyer_history: {
        registered_since: request.knownSince.toISOString(),
        loyalty_level: history.filter(
          ({ outcome }) => outcome === 'open' || outcome === 'delivered',
        ).length,
      },
      order_history: history.slice(0, 10).map((earlier) => ({
        purchased_at: earlier.placedAt.toISOString(),
        amount: decimal(earlier.total),
        payment_method: earlier.isCash ? 'cod' : 'card',
        status: OUTCOMES[earlier.outcome],
        ...parties(earlier, request.buyer.phone),
      })),
      meta: { order_id: request.reference },
    },
  };
}
