import * as z from 'zod/mini';
import { toFils } from '@afiya/contracts/common/amounts';
import { wholeNumber } from '@afiya/contracts/common/paging';
import { msg } from '@afiya/contracts/i18n/msg';
import type { ProviderDescriptor } from '../provider-descriptor';
import { createTamara, NOT_APPROVED } from './tamara-client';

const HOSTS = { live: 'https://api.tamara.co', sandbox: 'https://api-sandbox.tamara.co' };
const MOST = 1_000_000;

const options = z
  .object({
    TAMARA_ENVIRONMENT: z._default(z.enum(['live', 'sandbox'], 'Must be live or sandbox'), 'live'),
    TAMARA_MIN_TOTAL: z.optional(wholeNumber(0, MOST)),
    TAMARA_MAX_TOTAL: z.optional(wholeNumber(1, MOST)),
    TAMARA_PRECHECK_MS: z._default(wholeNumber(1, 20_000), 200),
  })
  .check(
    z.refine(({ TAMARA_MIN_TOTAL: min = 0, TAMARA_MAX_TOTAL: max = MOST }) => min <= max, {
      path: ['TAMARA_MIN_TOTAL'],
      error: 'Must not be above TAMARA_MAX_TOTAL',
    }),
  );

export const tamara: ProviderDescriptor<z.output<typeof options>> = {
  id: 3,
  slug: 'tamara',
  name: msg('Tamara'),
  kind: 'instalments',
  keys: ['TAMARA_API_TOKEN', 'TAMARA_NOTIFICATION_TOKEN'],
  options,
  needsUaeMobile: true,
  wording: {
    subject: msg('Tamara'),
    label: msg('Pay in 4 with Tamara'),
    snippet: {
      text: msg('4 interest-free payments of {amount} with Tamara.'),
      details: [
        msg('Choose Tamara at checkout, and confirm with your UAE mobile number.'),
        msg('Make the first payment today, and the rest monthly.'),
        msg('Tamara approves each purchase, and shows your exact plan before you agree.'),
      ],
    },
    returns: { declined: NOT_APPROVED },
  },
  // Tamara publishes no full list. Most of these are the codes that its own plugins handle.
  refusals: [
    {
      match: /invalid_phone_number/,
      field: 'customer.phone_number',
      message: msg(
        'Tamara does not accept this number. Please enter a UAE mobile number, or choose another way to pay',
      ),
    },
    {
      match: /invalid_email/,
      field: 'customer.email',
      message: msg(
        'Tamara does not accept this email address. Please check it, or choose another way to pay',
      ),
    },
    {
      match: /total_amount_invalid_limit\b/,
      field: 'payment_provider',
      message: msg("This total is outside Tamara's limits. Please choose another way to pay"),
    },
    {
      match: /not_supported_(country_currency|delivery_country)/,
      field: 'payment_provider',
      message: msg('Tamara does not serve this shop in the UAE. Please choose another way to pay'),
    },
  ],
  isLive: (_, { TAMARA_ENVIRONMENT }) => TAMARA_ENVIRONMENT === 'live',
  limits: ({ TAMARA_MIN_TOTAL: min = 0, TAMARA_MAX_TOTAL: max = MOST }) => ({
    min: toFils(min),
    max: toFils(max),
  }),
  scoringMs: ({ TAMARA_PRECHECK_MS }) => TAMARA_PRECHECK_MS,
  gaps: ({ TAMARA_MIN_TOTAL: min, TAMARA_MAX_TOTAL: max }) =>
    min === undefined || max === undefined
      ? [
          {
            id: 'tamara_limits',
            title: "Set Tamara's limits",
            advice:
              'Tamara may be offered only between the least and the most in your contract. Set TAMARA_MIN_TOTAL and TAMARA_MAX_TOTAL where the shop runs.',
            required: true,
          },
        ]
      : [],
  connect: ({ keys: [apiToken, notificationToken], timeoutMs, baseUrl }, { TAMARA_ENVIRONMENT }) =>
    createTamara({
      apiToken,
      notificationToken,
      timeoutMs,
      baseUrl: baseUrl ?? HOSTS[TAMARA_ENVIRONMENT],
    }),
};
