import type { DeliveryTerms } from '@afiya/contracts/cart-checkout/delivery-rules';
import { productPath } from '@afiya/contracts/catalog/paths';
import { pictureAt } from '@afiya/contracts/catalog/pictures';
import type { Product, Variant } from '@afiya/contracts/catalog/product';
import { withVat } from '@afiya/contracts/common/amounts';
import type { Money } from '@afiya/contracts/common/money';
import { localePath, type Locale } from '@afiya/contracts/i18n/locale';
import type { IndexEntry } from '../product-index/index-entry';
import { productIn } from '../product-index/product-in-locale';
import type { Deal } from '../promotions/price-in-force';
import { inLocale } from '../translations/in-locale';
import { shippingElement } from './feed-shipping';
import { element, XML_DECLARATION } from './xml';

const MAX_TITLE = 150;
const MAX_EXTRA_PICTURES = 10;

const priced = ({ amount, currency }: Money): string => `${amount.toFixed(2)} ${currency}`;

const inSeconds = (instant: number): string => `${new Date(instant).toISOString().slice(0, 19)}Z`;

/** So that Google ends the sale on time, though it fetches the feed only now and then. */
const periodOf = (deal?: Deal): string =>
  deal?.endsAt ? `${inSeconds(deal.startsAt)}/${inSeconds(deal.endsAt)}` : '';

interface Channel {
  origin: string;
  locale: Locale;
  title: string;
  description: string;
  delivery: DeliveryTerms;
}

function item(
  { origin, locale, delivery }: Channel,
  product: Product,
  blurb: string,
  variant: Variant,
  pricedBy?: Deal,
): string {
  const [picture, ...others] = variant.media.map(({ url }) =>
    url.startsWith('/') ? origin + pictureAt(url, 1080) : url,
  );
  const regular = withVat(variant.price, variant.regular_vat);
  const inForce = withVat(variant.discounted_price ?? variant.price, variant.vat);
  // Google refuses an item with no picture or no price.
  if (!picture || inForce.amount === 0) return '';

  const isReduced = inForce.amount < regular.amount;
  const hasSiblings = product.variants.length > 1;
  const title = [product.name, variant.value].filter(Boolean).join(locale === 'ar' ? '، ' : ', ');
  const path = productPath(product.slug, hasSiblings ? variant.slug : undefined);
  const fields = [
    element('g:id', String(variant.id)),
    element('g:item_group_id', hasSiblings ? `product-${product.id}` : ''),
    element('g:title', [...title].slice(0, MAX_TITLE).join('')),
    element('g:description', blurb || title),
    element('g:link', origin + localePath(locale, path)),
    element('g:image_link', picture),
    ...others.slice(0, MAX_EXTRA_PICTURES).map((url) => element('g:additional_image_link', url)),
    element('g:availability', variant.stock > 0 ? 'in_stock' : 'out_of_stock'),
    element('g:price', priced(isReduced ? regular : inForce)),
    element('g:sale_price', isReduced ? priced(inForce) : ''),
    element('g:sale_price_effective_date', periodOf(pricedBy)),
    element('g:brand', product.brand.name),
    element('g:product_type', product.categories[0]?.name),
    element('g:condition', 'new'),
    // Without one, `identifier_exists: no` would claim that its maker has given it none.
    element('g:gtin', variant.gtin),
    shippingElement(delivery, inForce.amount),
  ];
  return `<item>${fields.join('')}</item>\n`;
}

/** Google Merchant Center's RSS form: one item for each variant. */
export function merchantFeed(channel: Channel, entries: readonly IndexEntry[]): string {
  const { origin, locale, title, description } = channel;
  return [
    XML_DECLARATION,
    '<rss version="2.0" xmlns:g="http://base.google.com/ns/1.0"><channel>\n',
    element('title', title),
    element('link', origin + localePath(locale, '')),
    element('description', description),
    ...entries.flatMap((entry) => {
      const product = productIn(locale, entry);
      const blurb = inLocale(locale, entry.blurb, entry.arabic?.blurb);
      return product.variants.map((variant) => {
        const offer = entry.offers.find(({ variantId }) => variantId === variant.id);
        return item(channel, product, blurb, variant, offer?.pricedBy);
      });
    }),
    '</channel></rss>\n',
  ].join('');
}
