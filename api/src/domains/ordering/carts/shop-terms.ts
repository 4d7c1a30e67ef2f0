import type { EditableSettings } from '@afiya/contracts/backoffice/settings';
import type { Core } from '../../../core/core';
import type { ShopSettings } from '../../../core/shop-settings';
import { readRunningGifts, type RunningGift } from '../gifts/running-gifts';

type ShopTerms = [shop: EditableSettings, gifts: RunningGift[]];

/**
 * What every cart is priced by, read once for each revision. It is only for showing a cart: whatever
 * saves or orders one reads these in its own transaction.
 */
export function keepShopTerms(
  { db, clock, revision }: Core,
  settings: ShopSettings,
): () => Promise<ShopTerms> {
  let kept: { revision: string; terms: Promise<ShopTerms> } | undefined;
  return () => {
    const current = revision.current();
    if (kept?.revision !== current) {
      const terms = Promise.all([settings.read(db), readRunningGifts(db, clock.now())]);
      kept = { revision: current, terms };
      terms.catch(() => (kept = undefined));
    }
    return kept.terms;
  };
}
