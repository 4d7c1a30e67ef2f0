import { MAX_ADDRESS_LENGTH } from '@afiya/contracts/shell/old-links';
import { invalidField } from '../../../core/http/refusal';
import { addressKey, parseAddress } from './address';
import {
  followLink,
  isServed,
  MAX_STEPS,
  type FindRedirect,
  type LinkContext,
} from './follow-link';
import { shopifyProduct } from './platform-links';

const MAX_SOURCE_LENGTH = 500;
const WHOLE_URL = /^https?:\/\/[^/\s]/i;
const PATH = /^\/(?![/\\])/;

export interface Redirect {
  source: string;
  target: string;
}

function readAddress(field: 'from' | 'to', text: string): URL {
  const isValid =
    (WHOLE_URL.test(text) || PATH.test(text)) &&
    !/[\p{Cc}\p{Cs}\\]/u.test(text) &&
    text.length <= MAX_ADDRESS_LENGTH &&
    URL.canParse(text, 'http://shop');
  if (!isValid)
    throw invalidField(
      field,
      `The ${field === 'from' ? 'old' : 'new'} address must start with / or https://, as in /pages/our-story`,
    );
  return new URL(text, 'http://shop');
}

/** In the form that is stored. The old address may be pasted whole, with the old shop's domain. */
export function readRedirect(from: string, to: string, publicUrl: string): Redirect {
  const [old, next] = [readAddress('from', from), readAddress('to', to)];
  const source = addressKey(parseAddress(old.pathname + old.search));
  if (source.length > MAX_SOURCE_LENGTH)
    throw invalidField('from', `The old address can have ${MAX_SOURCE_LENGTH} characters`);
  const isOwn = to.startsWith('/') || next.host === new URL(publicUrl).host;
  return {
    source,
    target: isOwn ? next.pathname.replace(/^\/+/, '/') + next.search + next.hash : next.href,
  };
}

/** Refuses one that would hide a page or make a loop. */
export async function checkRedirect(
  context: LinkContext,
  { source, target }: Redirect,
): Promise<void> {
  const address = parseAddress(source);
  if (await isServed(context.pages, address))
    throw invalidField(
      'from',
      `${source} is a page of the shop, which a redirect would hide`,
      'hides_page',
    );
  const product = await shopifyProduct(context.pages, address);
  if (
    product &&
    addressKey(parseAddress(product)) !== addressKey({ ...parseAddress(target), prefix: '' })
  )
    throw invalidField(
      'from',
      `${source} leads to a product that is on sale, which a redirect would hide`,
      'hides_page',
    );

  const findRedirect: FindRedirect = async (keys) => {
    const at = keys.indexOf(source);
    return at < 0
      ? context.findRedirect(keys)
      : ((await context.findRedirect(keys.slice(0, at))) ?? target);
  };
  const { addresses, isLoop } = await followLink({ ...context, findRedirect }, source);
  if (!isLoop) return;
  const cause =
    addresses.length > MAX_STEPS + 1 ? `a chain of more than ${MAX_STEPS} redirects` : 'a loop';
  throw invalidField('to', `This would make ${cause}: ${addresses.join(' → ')}`, 'redirect_loop');
}
