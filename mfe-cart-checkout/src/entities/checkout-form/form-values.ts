import type { SavedAddress } from '@afiya/contracts/account/addresses';
import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import { checkoutSchema, type Checkout } from '@afiya/contracts/cart-checkout/checkout';
import type { DeliveryMethod } from '@afiya/contracts/cart-checkout/vocabulary';
import type { SessionCustomer } from '@afiya/contracts/shell/session';
import { isRefusal } from '@afiya/platform';
import { deliveredTo, isInExpressArea, usualMethod, type Quoted } from '../cart/delivery-quotes';

import { totalWith, type PaymentFee } from '../payment/payment-fee';

export const NEW_ADDRESS = 'new';

const BLANK = {
  email: '',
  first_name: '',
  last_name: '',
  phone_number: '',
  delivery_method: 'standard',
  /** The id of an address from the customer's book, or `NEW_ADDRESS`. */
  saved_address: NEW_ADDRESS,
  emirate: '',
  area: '',
  street: '',
  building: '',
  nearest_landmark: '',
  note: '',
  /** In these two, any text means yes. */
  save_address: '',
  marketing_consent: '',
  payment_provider: '',
};

/** The form's fields by their names, all as text. */
export type Values = typeof BLANK;
export type FieldName = keyof Values;
export type Errors = Partial<Record<FieldName, string>>;

export function initialValues(customer: SessionCustomer | null, book: SavedAddress[]): Values {
  const { email, first_name, last_name, phone_number } = customer ?? BLANK;
  const usual = book.find((address) => address.is_default);
  return {
    ...BLANK,
    email,
    first_name,
    last_name,
    phone_number,
    saved_address: String(usual?.id ?? NEW_ADDRESS),
  };
}

/** Keeps only the form's own fields, and only text. */
export function knownValues(entries: Iterable<[string, unknown]>): Partial<Values> {
  return Object.fromEntries(
    [...entries].filter(([name, value]) => name in BLANK && typeof value === 'string'),
  );
}

/** Keeps an address selected that was typed before the saved addresses were available. */
export function withTypedAddressChosen(typed: Partial<Values>): Partial<Values> {
  const hasAddress = typed.emirate || typed.area || typed.street || typed.building;
  return hasAddress ? { saved_address: NEW_ADDRESS, ...typed } : typed;
}

export function savedAddressIn(values: Values, book: SavedAddress[]): SavedAddress | undefined {
  return book.find(({ id }) => String(id) === values.saved_address);
}

export function emirateIn(values: Values, book: SavedAddress[]): string {
  return (savedAddressIn(values, book) ?? values).emirate;
}

/** The chosen delivery method, or the usual one if that is not available. */
export function methodIn(values: Values, book: SavedAddress[], cart: Quoted): DeliveryMethod {
  const { express, pickup } = cart.delivery;
  if (values.delivery_method === 'pickup' && pickup.available) return 'pickup';
  const canExpress = express.available && isInExpressArea(cart, emirateIn(values, book));
  return values.delivery_method === 'express' && canExpress ? 'express' : usualMethod(cart);
}

/**
 * Maps the API's paths to fields, such as `customer.email` to `email`. A path with no field is left
 * out.
 */
function errorsByField(problems: [path: string, message: string | undefined][]): Errors {
  return knownValues(
    [...problems].reverse().map(([path, message]) => [path.split('.').at(-1) ?? '', message]),
  );
}

export function errorsOfIssues(issues: { path: PropertyKey[]; message: string }[] = []): Errors {
  return errorsByField(issues.map(({ path, message }) => [path.join('.'), message]));
}

export function errorsOfRefusal(error: unknown): Errors {
  const refused = Object.entries(isRefusal(error) ? error.errors : {});
  return errorsByField(refused.map(([path, [message]]) => [path, message]));
}

interface Parsed {
  request?: Checkout;
  errors: Errors;
}

export function parseRequest(
  values: Values,
  book: SavedAddress[],
  terms: { cart_uuid: string; delivery_method: string; expected_total: number },
): Parsed {
  const { data, error } = checkoutSchema.safeParse({
    ...terms,
    customer: values,
    note: values.note || undefined,
    marketing_consent: values.marketing_consent ? true : undefined,
    address: savedAddressIn(values, book) ?? values,
    payment_provider: Number(values.payment_provider),
  });
  return { request: data, errors: errorsOfIssues(error?.issues) };
}

export function readRequest(
  values: Values,
  book: SavedAddress[],
  cart: Cart,
  fee?: PaymentFee,
): Parsed {
  const method = methodIn(values, book, cart);
  const { available, promise, total } = deliveredTo(cart, emirateIn(values, book)).delivery[method];
  const parsed = parseRequest(values, book, {
    cart_uuid: cart.cart_uuid,
    delivery_method: method,
    expected_total: totalWith(total, fee),
  });
  if (available) return parsed;
  const field = savedAddressIn(values, book) ? 'delivery_method' : 'emirate';
  return { errors: { ...parsed.errors, [field]: promise } };
}
