import * as z from 'zod/mini';
import { msg } from '@afiya/contracts/i18n/msg';
import type { ProviderDescriptor } from '../provider-descriptor';
import { createTabby } from './tabby-client';
import { ABORTED, NOT_APPROVED } from './tabby-rejections';

export const tabby: ProviderDescriptor = {
  id: 4,
  slug: 'tabby',
  name: msg('Tabby'),
  kind: 'instalments',
  keys: ['TABBY_SECRET_KEY', 'TABBY_MERCHANT_CODE'],
  options: z.object({}),
  needsUaeMobile: true,
  wording: {
    subject: msg('Tabby'),
    label: msg('Pay later with Tabby'),
    snippet: {
      text: msg('4 interest-free payments of {amount} with Tabby.'),
      details: [
        msg('Choose Tabby at checkout, and confirm with your UAE mobile number.'),
        msg('Pay a quarter today, and the rest monthly.'),
        msg('Tabby approves each purchase, and shows your exact plan before you agree.'),
      ],
    },
    returns: { declined: NOT_APPROVED, cancelled: ABORTED },
  },
  // Tabby has one code for all bad data, and names the field in its words.
  refusals: [
    {
      match: /phone/i,
      field: 'customer.phone_number',
      message: msg(
        'Tabby does not accept this number. Please enter a UAE mobile number, or choose another way to pay',
      ),
    },
    {
      match: /e-?mail/i,
      field: 'customer.email',
      message: msg(
        'Tabby does not accept this email address. Please check it, or choose another way to pay',
      ),
    },
  ],
  isLive: (apiKey) => !apiKey.startsWith('sk_test_'),
  // Tabby decides limits for each buyer.
  limits: () => ({ min: 1, max: Infinity }),
  connect: ({ keys: [secretKey, merchantCode], timeoutMs, baseUrl = 'https://api.tabby.ai' }) =>
    createTabby({ secretKey, merchantCode, timeoutMs, baseUrl }),
};
