import { COUNTRY, EMIRATES } from '@afiya/contracts/cart-checkout/vocabulary';
import { translatorOf, type Translator } from './translator';

/** People write hamzas, the last letter and the spaces of these names in several ways. */
const fold = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}\s\u0640]/gu, '')
    .replaceAll('ة', 'ه')
    .replaceAll('ى', 'ي');

const BY_ARABIC_NAME = new Map(EMIRATES.map((key) => [fold(translatorOf('ar')(key)), key]));

function withKey(address: unknown): unknown {
  const { emirate } = (address ?? {}) as { emirate?: unknown };
  const key = typeof emirate === 'string' && BY_ARABIC_NAME.get(fold(emirate));
  return key ? { ...(address as object), emirate: key } : address;
}

/** For a body that is an address, or has one: an emirate's Arabic name becomes its key. */
export function withEmirateKey(body: unknown): unknown {
  const { address } = body as { address?: unknown };
  return address ? { ...(body as object), address: withKey(address) } : withKey(body);
}

export function namePlace(
  emirate: string,
  t: Translator,
): { emirate_name: string; country_name: string } {
  return { emirate_name: t(emirate), country_name: t(COUNTRY) };
}
