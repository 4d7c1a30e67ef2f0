import type { CustomerSummary } from '@afiya/contracts/backoffice/customers';
import type { StaffOrderTerms } from '@afiya/contracts/backoffice/staff-orders';
import type { DeliveryMethod } from '@afiya/contracts/cart-checkout/vocabulary';
import { typedAddress, type TypedAddress } from '../../entities/order/address-fields';
import type { EditedLine } from '../../entities/order/line-editor';
import { readAmount, readPercent } from '../../shared/forms/number-parsing';
import { typedCustomer, type TypedCustomer } from './customer-fields';

export const DISCOUNTS = {
  '': 'None',
  percent_off: 'A percentage',
  amount_off: 'An amount (AED)',
  coupon_code: 'A promo code',
};

/** A phone order as it is being typed. */
export interface OrderDraft {
  customer: TypedCustomer;
  address: TypedAddress;
  lines: EditedLine[];
  method: DeliveryMethod;
  discountKind: keyof typeof DISCOUNTS;
  discount: string;
  payment: 'cash' | 'link';
  note: string;
  language: 'en' | 'ar';
}

export function newDraft(customer: CustomerSummary | null): OrderDraft {
  return {
    customer: typedCustomer(customer),
    address: typedAddress(customer?.last_address),
    lines: [],
    method: 'standard',
    discountKind: '',
    discount: '',
    payment: 'cash',
    note: '',
    language: 'en',
  };
}

/** What decides the price. It throws at a discount that is not a number. */
export function termsOf({
  lines,
  method,
  discountKind: kind,
  discount,
  payment,
}: OrderDraft): Omit<StaffOrderTerms, 'emirate'> {
  const read = {
    percent_off: readPercent,
    amount_off: readAmount,
    coupon_code: () => discount.trim() || null,
  };
  return {
    items: lines.flatMap(({ variant_id, quantity }) =>
      quantity > 0 ? [{ variant_id, quantity }] : [],
    ),
    delivery_method: method,
    payment,
    ...(kind && { [kind]: read[kind]('discount', discount) ?? undefined }),
  };
}
