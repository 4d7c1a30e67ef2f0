import type { CheckoutTerms } from '@afiya/contracts/cart-checkout/terms';
import type { Settings } from '@afiya/contracts/shell/settings';
import { boltIcon, storeIcon, truckIcon } from '@afiya/shared-ui';

export interface ShopPromise {
  icon: string;
  title: string;
  /** It may have two lines. */
  text: string;
  /** The day or hour, for an order placed now. */
  when?: string | null;
}

/** The ways of delivery that the shop offers, in the API's words. */
export function deliveryPromises(
  settings: Settings,
  dates?: CheckoutTerms['promises'],
): ShopPromise[] {
  const ways = [
    {
      icon: boltIcon,
      title: settings.express_title,
      text: settings.express_terms,
      when: dates?.express,
    },
    {
      icon: truckIcon,
      title: settings.standard_title,
      text: settings.standard_terms,
      when: dates?.standard,
    },
    {
      icon: storeIcon,
      title: settings.pickup_headline,
      text: settings.store_hours,
      when: dates?.pickup,
    },
  ];
  return ways.flatMap(({ title, text = '', ...way }) => (title ? { ...way, title, text } : []));
}
