// A staff member's calls about themselves. They take a customer's token, since a session that owes
// its second factor has no staff rights yet. Shoppers are refused.
import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { textField } from '../common/fields';

const membershipSchema = z.object({
  role: z.string(),
  order_emails: z.boolean(),
  has_password: z.boolean(),
  second_factor: z.object({
    is_on: z.boolean(),
    is_required: z.boolean(),
    /** What this session must do to get its rights: give a `code`, or `setup` an app. */
    due: z.nullable(z.string()),
    recovery_codes_left: z.number(),
  }),
});

export type Membership = z.infer<typeof membershipSchema>;

const membership = z.object({ data: membershipSchema });
const recoveryCodes = z.object({ data: z.object({ recovery_codes: z.array(z.string()) }) });

/** The app's six digits, or a recovery code. */
const code = textField(40, 'Please enter the code');

export const getMembership = defineEndpoint({
  method: 'GET',
  path: '/api/staff/me',
  summary: "The signed-in member's role, notices and second factor",
  access: 'customer',
  response: membership,
});

export const setOrderEmails = defineEndpoint({
  method: 'PATCH',
  path: '/api/staff/me',
  summary: "Turn the member's e-mail about each new order on or off",
  access: 'customer',
  body: z.strictObject({ order_emails: z.boolean() }),
  response: membership,
});

export const giveCode = defineEndpoint({
  method: 'POST',
  path: '/api/staff/second-factor/verify',
  summary: 'Give this session its staff rights, with a code from the app or a recovery code',
  access: 'customer',
  body: z.strictObject({ code }),
  response: membership,
});

const offerSchema = z.object({
  secret: z.string(),
  /** The `otpauth:` address that the QR code holds. */
  uri: z.string(),
  /** A `data:` address of an SVG picture. */
  qr_code: z.string(),
});

export type FactorOffer = z.infer<typeof offerSchema>;

export const offerSecondFactor = defineEndpoint({
  method: 'POST',
  path: '/api/staff/second-factor',
  summary:
    "Make a secret for an authenticator app. It takes the present app's code, or else the password",
  access: 'customer',
  body: z.strictObject({
    code: z.optional(code),
    current_password: z.optional(z.string().check(z.maxLength(200))),
  }),
  response: z.object({ data: offerSchema }),
});

export const confirmSecondFactor = defineEndpoint({
  method: 'POST',
  path: '/api/staff/second-factor/confirm',
  summary: 'Put the new secret in force with its first code. Recovery codes are shown only now',
  access: 'customer',
  body: z.strictObject({ code }),
  response: recoveryCodes,
});

export const renewRecoveryCodes = defineEndpoint({
  method: 'POST',
  path: '/api/staff/second-factor/recovery-codes',
  summary: 'Replace all recovery codes',
  access: 'customer',
  body: z.strictObject({ code }),
  response: recoveryCodes,
});

export const turnOffSecondFactor = defineEndpoint({
  method: 'DELETE',
  path: '/api/staff/second-factor',
  summary: 'Turn the second factor off, unless the shop requires one',
  access: 'customer',
  body: z.strictObject({ code }),
  response: membership,
});
