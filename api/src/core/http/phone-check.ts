import * as z from 'zod/mini';
import { INVALID_PHONE, normalisePhone } from '@afiya/contracts/cart-checkout/phone';

interface PhoneFields {
  phone_number?: string;
  country_code?: string;
}

const FIELDS: PropertyKey[] = ['phone_number', 'country_code'];

const isRealPhone = z.refine<PhoneFields>(
  ({ phone_number, country_code }) =>
    !phone_number || normalisePhone(phone_number, country_code) !== null,
  {
    message: INVALID_PHONE,
    path: ['phone_number'],
    // By default, a choice left unmade in another field would skip this check.
    when: ({ issues }) => issues.every(({ path }) => path?.[0] && !FIELDS.includes(path[0])),
  },
);

/**
 * Names a wrong number together with a form's other mistakes. The contract cannot do it without
 * bringing the numbering plans into the page.
 */
export function checkingPhone<E extends { body: z.ZodMiniType<PhoneFields> }>(endpoint: E): E {
  return { ...endpoint, body: endpoint.body.check(isRealPhone) };
}
