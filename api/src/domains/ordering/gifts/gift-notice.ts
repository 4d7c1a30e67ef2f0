import { msg } from '@afiya/contracts/i18n/msg';
import { formatAed } from '../../../core/money/format-money';
import type { Line } from '../../../core/money/priced-line';
import { nameOf, type Labels } from '../../catalog';
import type { Notice } from '../carts/notices';
import { isGiftLeft, type Gift, type PricedCart } from '../carts/price-cart';

type Named = Line & Labels;

/** Why the cart has lost the gift that its shopper was last shown. A step up to a better one needs no notice. */
export function giftNotice(
  seenVariantId: number | null,
  offered: Gift<Named>[],
  { gift, total, lines }: PricedCart<Named>,
): Notice | null {
  if (seenVariantId === null || seenVariantId === gift?.line.variantId || lines.length === 0)
    return null;
  const [seen] = offered
    .filter(({ line }) => line.variantId === seenVariantId)
    .sort((a, b) => a.minTotal - b.minTotal);
  if (!seen)
    return {
      code: 'gift_ended',
      message: msg('The free gift that was in your cart is no longer offered'),
    };
  if (total < seen.minTotal)
    return {
      code: 'gift_min_total',
      message: (t) =>
        t('The free {name} needs a cart of {amount} or more, so we took it out', {
          name: nameOf(seen.line, t.locale),
          amount: formatAed(seen.minTotal, t.locale),
        }),
    };
  if (isGiftLeft(seen, lines)) return null;
  return {
    code: 'gift_sold_out',
    message: (t) =>
      t('We have no more of {name} to give as a free gift', { name: nameOf(seen.line, t.locale) }),
  };
}
