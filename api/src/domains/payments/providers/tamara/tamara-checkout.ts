import { fromFils } from '@afiya/contracts/common/amounts';
import type { PaymentRequest } from '../payment-provider';
import { truncateText } from '../truncate';

export function tamaraCheckout(request: PaymentRequest): object {
  const { buyer, address, discount } = request;
  // Tamara takes a UAE number without its country code.
  const person = {
    first_name: buyer.firstName,
    last_name: buyer.lastName,
    phone_number: buyer.phone.replace('+971', ''),
  };
  return {
    order_reference_id: request.reference,
    description: `Order ${request.reference}`,
    country_code: 'AE',
    // Tamara's schema no longer describes these two, and still requires them.
    payment_type: 'PAY_BY_INSTALMENTS',
    instalments: 4,
    platform: 'Afiya',
    is_mobile: request.isMobile,
    // Without a locale, a new customer gets Arabic.
    locale: request.locale === 'ar' ? 'ar_SA' : 'en_US',
    total_amount: fromFils(request.total),
    shipping_amount: fromFils(request.deliveryFee),
    // Tamara's tax is added on top, and prices include VAT already.
    tax_amount: fromFils(0),
    discount: discount > 0 ? { name: request.discountName, amount: fromFils(discount) } : undefined,
    items: request.lines.map((line) => ({
      reference_id: line.id,
      type: 'Physical',
      name: truncateText(line.name, 255),
      sku: truncateText(line.sku || line.id, 128),
      quantity: line.quantity,
      unit_price: fromFils(line.unitPrice),
      total_amount: fromFils(line.unitPrice * line.quantity),
    })),
    consumer: { ...person, email: buyer.email },
    shipping_address: {
      ...person,
      line1: truncateText(address.line, 240),
      city: address.city,
      country_code: 'AE',
    },
    merchant_url: request.urls,
    additional_data: request.isPickup
      ? { delivery_method: 'pickup', pickup_store: truncateText(address.line, 128) }
      : { delivery_method: 'home delivery' },
  };
}
