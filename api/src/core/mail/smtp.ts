import { isIP } from 'node:net';
import { createTransport, type Transporter } from 'nodemailer';

const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 60_000 };
const NEEDS_SIGN_IN = 530;

export interface SmtpError {
  code?: string;
  responseCode?: number;
}

/**
 * Greets with the shop's domain, or the sender's where the shop has none yet: relays such as Google's
 * turn away an address. A `name` in the URL's query wins.
 */
export function connectToSmtp(url: string, domains: (string | undefined)[]): Transporter {
  const name = domains.find((domain) => domain?.includes('.') && !isIP(domain));
  const named = new URL(url);
  if (name && !named.searchParams.has('name')) named.searchParams.set('name', name);
  return createTransport({ url: named.href, ...TIMEOUTS });
}

/** About this message. Trouble with the connection or the shop's password can be mended, so it is not. */
export function isRefusedForGood({ code, responseCode = 0 }: SmtpError): boolean {
  const isOfMessage = code === 'EENVELOPE' || code === 'EMESSAGE';
  return isOfMessage && responseCode >= 500 && responseCode !== NEEDS_SIGN_IN;
}
