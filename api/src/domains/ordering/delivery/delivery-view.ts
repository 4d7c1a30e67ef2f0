import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import type { DeliveryTerms } from '@afiya/contracts/cart-checkout/delivery-rules';
import {
  EMIRATES,
  type DeliveryMethod,
  type Emirate,
} from '@afiya/contracts/cart-checkout/vocabulary';
import { fromFils } from '@afiya/contracts/common/amounts';
import { say, type Translator } from '../../../core/language/translator';
import { quoteDelivery, type QuotedGoods } from '../carts/price-cart';
import { nameEmirates } from './delivery-phrases';
import { describePromise, promiseFor } from './delivery-promise';
import { deliveryRates } from './delivery-rates';
import { isOffered, whyNotAt } from './delivery-refusals';

type Option = Cart['delivery'][DeliveryMethod];

/** What these goods come to by each way of delivery: to the emirate that was asked about, and to each. */
export function viewDelivery(
  goods: QuotedGoods,
  { shop, emirate, now }: { shop: DeliveryTerms; emirate?: Emirate; now: Date },
  t: Translator,
): Pick<Cart, 'delivery' | 'delivery_areas'> {
  const rules = shop.delivery_rules;

  function option(method: DeliveryMethod, to: Emirate | undefined): Option {
    const { fee, remainingForFree, total, vat } = quoteDelivery(goods, deliveryRates(shop, to))[
      method
    ];
    const obstacle = whyNotAt(now, rules, method, to);
    return {
      available: !obstacle,
      ...(!isOffered(rules, method) && { offered: false }),
      fee: fromFils(fee),
      remaining_for_free: fromFils(remainingForFree),
      total: fromFils(total),
      vat: fromFils(vat),
      promise: obstacle
        ? say(t, obstacle.message)
        : describePromise(method, promiseFor(rules, method, now, to), t),
    };
  }

  const differs = Object.keys(rules.emirates).length > 0 && isOffered(rules, 'standard');
  return {
    delivery: {
      standard: option('standard', emirate),
      express: option('express', emirate),
      pickup: option('pickup', emirate),
    },
    delivery_areas: {
      express: rules.express.emirates,
      express_names: nameEmirates(rules.express.emirates, t),
      standard: differs
        ? EMIRATES.map((each) => ({ emirate: each, ...option('standard', each) }))
        : [],
    },
  };
}
