// Consent to marketing e-mail. What a shopper agrees to is the setting `consent_wording`.
import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { openEnum } from '../common/open-enum';
import { emailField, linkToken, messageSchema } from './fields';

export const signUpForNews = defineEndpoint({
  method: 'POST',
  path: '/api/marketing/sign-up',
  summary: 'E-mail a link that subscribes an address. Every address gets the same answer',
  access: 'public',
  body: z.object({ email: emailField }),
  response: messageSchema,
});

const proof = z.object({ token: linkToken });

const linkSchema = z.object({
  purpose: openEnum(['subscribe', 'unsubscribe']),
  email: z.string(),
  subscribed: z.boolean(),
  /** What using the link agrees to, or asks for. */
  wording: z.string(),
});

export type MarketingLink = z.infer<typeof linkSchema>;

export const getMarketingLink = defineEndpoint({
  method: 'GET',
  path: '/api/marketing/link',
  summary: 'What an e-mailed link would do. Nothing is changed',
  access: 'public',
  query: proof,
  response: z.object({ data: linkSchema }),
});

export const followMarketingLink = defineEndpoint({
  method: 'POST',
  path: '/api/marketing/link',
  summary: "Subscribe or unsubscribe, as the link's purpose is",
  access: 'public',
  body: proof,
  response: z.object({ data: linkSchema }),
});

/** Until its address is confirmed, an account is told only what it chose itself. */
const consentSchema = z.object({ subscribed: z.boolean() });

export const getMyConsent = defineEndpoint({
  method: 'GET',
  path: '/api/me/marketing',
  summary: 'Whether the customer gets marketing e-mail',
  access: 'customer',
  response: z.object({ data: consentSchema }),
});

export const setMyConsent = defineEndpoint({
  method: 'PUT',
  path: '/api/me/marketing',
  summary: 'Agree to marketing e-mail, or withdraw',
  access: 'customer',
  body: consentSchema,
  response: z.object({ data: consentSchema }),
});
