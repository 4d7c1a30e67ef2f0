import * as z from 'zod/mini';
import { orderSchema } from '../cart-checkout/order';
import { defineEndpoint } from '../common/endpoint';
import { textField } from '../common/fields';
import { fieldMessage } from '../i18n/field-message';
import { sessionCustomerShape } from '../shell/session';
import { savedAddressSchema } from './addresses';
import { signedInSchema } from './authentication';
import { emailField, messageSchema, newPasswordFields, passwordsMatch } from './fields';

export const customerSchema = z.object({
  // Passing `z` itself would put the whole of zod into each page that imports this file.
  ...sessionCustomerShape({
    boolean: z.boolean,
    number: z.number,
    optional: z.optional,
    string: z.string,
  }),
  email_confirmed: z.boolean(),
  has_password: z.boolean(),
});

export type Customer = z.infer<typeof customerSchema>;

const INVALID_PHONE = fieldMessage('Please enter a valid phone number');

const profileFields = {
  first_name: textField(80, fieldMessage('Please enter your first name')),
  last_name: textField(80, fieldMessage('Please enter your last name')),
  email: emailField,
  /** Applies to a number typed without one. The default is +971. */
  country_code: z.optional(
    z
      .string()
      .check(z.trim(), z.regex(/^\+?\d{1,3}$/, fieldMessage('Please choose a country code'))),
  ),
  /** As people type it. The API checks it, which keeps the numbering plans out of the page. */
  phone_number: z
    .string(INVALID_PHONE)
    .check(z.minLength(1, INVALID_PHONE), z.maxLength(60, INVALID_PHONE)),
  language: z.optional(
    z
      .string()
      .check(
        z.regex(
          /^[a-z]{2,3}(-[A-Za-z\d]{2,8}){0,3}$/,
          fieldMessage('Must be a language code such as en or ar'),
        ),
      ),
  ),
};

export const register = defineEndpoint({
  method: 'POST',
  path: '/api/authentication/register',
  summary: 'Open an account and sign in',
  access: 'public',
  body: z
    .object({
      ...profileFields,
      ...newPasswordFields,
      /** The box with the setting `consent_wording` was ticked. */
      marketing_consent: z.optional(z.boolean()),
    })
    .check(passwordsMatch),
  response: signedInSchema,
});

export const updateCustomer = defineEndpoint({
  method: 'PUT',
  path: '/api/authentication/customer-update',
  summary: 'Change the fields that are named. Another e-mail address takes `change-email`',
  access: 'customer',
  body: z.partial(z.object(profileFields)),
  response: z.extend(messageSchema, { customer: customerSchema }),
});

export const getMe = defineEndpoint({
  method: 'GET',
  path: '/api/me',
  summary: 'The customer, with their latest 24 orders and their addresses',
  access: 'customer',
  response: z.object({
    customer: customerSchema,
    orders: z.array(orderSchema),
    addresses: z.array(savedAddressSchema),
  }),
});

export const exportMyData = defineEndpoint({
  method: 'GET',
  path: '/api/me/export',
  summary: 'Everything that the shop holds on the customer, as a file',
  access: 'customer',
  response: z.looseObject({ customer: customerSchema }),
});
