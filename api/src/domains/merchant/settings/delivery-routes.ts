import {
  getDeliveryRules,
  updateDeliveryRules,
  type ManagedDelivery,
} from '@afiya/contracts/backoffice/delivery';
import type { EditableSettings } from '@afiya/contracts/backoffice/settings';
import {
  DEFAULT_DELIVERY_RULES,
  isSameRate,
  servedEmirates,
  standardRate,
} from '@afiya/contracts/cart-checkout/delivery-rules';
import type { Core } from '../../../core/core';
import { Refusal } from '../../../core/http/refusal';
import { english } from '../../../core/language/translator';
import { sha256 } from '../../../core/secrets';
import type { ShopSettings } from '../../../core/shop-settings';
import { deliverySentences } from '../../ordering';
import { changeSettings, type LiveReleases } from './change-settings';
import { checkRules, tidyRules } from './check-delivery-rules';

function viewRules(shop: EditableSettings): ManagedDelivery {
  const view = {
    ...shop.delivery_rules,
    delivery_fee: shop.delivery_fee,
    free_delivery_threshold: shop.free_delivery_threshold,
    free_delivery_never: shop.free_delivery_never,
    express_delivery_fee: shop.express_delivery_fee,
    express_free_delivery_threshold: shop.express_free_delivery_threshold,
    express_free_delivery_never: shop.express_free_delivery_never,
  };
  return { ...view, version: sha256(JSON.stringify(view)).slice(0, 16) };
}

/** The field of the first emirate whose rate is its own. */
function firstOwnFee(shop: EditableSettings): string {
  const emirate = servedEmirates(shop.delivery_rules).find(
    (each) => !isSameRate(standardRate(shop, each), standardRate(shop)),
  );
  if (!emirate) return 'emirates';
  const hasOwnFee = standardRate(shop, emirate).fee !== shop.delivery_fee;
  return `emirates.${emirate}.${hasOwnFee ? 'fee' : 'free_from'}`;
}

export function serveDeliveryRules(
  { routes, db }: Core,
  { settings, releases }: { settings: ShopSettings; releases: LiveReleases },
): void {
  async function answer() {
    const shop = await settings.read(db);
    const said = deliverySentences(shop, english);
    const sentences = [
      said.delivery_headline,
      said.standard_summary,
      said.express_summary,
      said.pickup_summary,
    ];
    return { data: viewRules(shop), sentences: sentences.filter(Boolean) };
  }

  routes.serve(getDeliveryRules, answer);
  routes.serve(updateDeliveryRules, async ({ body: { version, ...body }, logAs }) => {
    const parts = (areRules: boolean) =>
      Object.fromEntries(
        Object.entries(body).filter(([key]) => key in DEFAULT_DELIVERY_RULES === areRules),
      );

    function decide(before: EditableSettings): Partial<EditableSettings> {
      if (version !== undefined && version !== viewRules(before).version)
        throw new Refusal(
          409,
          'changed_meanwhile',
          'Someone else has changed delivery since you opened it. Reload the page to see their change',
        );
      const rules = tidyRules({ ...before.delivery_rules, ...parts(true) });
      checkRules(rules);
      return { ...parts(false), delivery_rules: rules };
    }

    await changeSettings(db, { settings, releases }, decide, firstOwnFee);
    logAs('Changed the delivery rules');
    return answer();
  });
}
