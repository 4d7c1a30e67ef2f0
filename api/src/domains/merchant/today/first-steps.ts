import { settingDefaults, type EditableSettings } from '@afiya/contracts/backoffice/settings';
import type { Today } from '@afiya/contracts/backoffice/today';
import { eq } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import { productSummaries } from '../../catalog';
import { issuedDocuments } from '../../ordering';
import { readProviderSetups } from '../../payments';
import { DEMO_SETTINGS } from '../settings/demo-settings';
import { settings } from '../settings/settings-tables';

/** A shop with this many orders has found its feet, whatever it has left undone. */
const SETTLED_ORDERS = 5;

export async function readFirstSteps(
  { db, config }: Core,
  shop: EditableSettings,
): Promise<Today['first_steps']> {
  const hasProducts = async (isDemo: boolean) =>
    (
      await db
        .select({ id: productSummaries.id })
        .from(productSummaries)
        .where(eq(productSummaries.isDemo, isDemo))
        .limit(1)
    ).length > 0;
  // Every order that is placed gets an invoice.
  const orders = await db
    .select({ id: issuedDocuments.id })
    .from(issuedDocuments)
    .where(eq(issuedDocuments.kind, 'invoice'))
    .limit(SETTLED_ORDERS);
  if (orders.length === SETTLED_ORDERS) return [];
  const hasOwnProducts = await hasProducts(false);
  if (!hasOwnProducts && (await hasProducts(true))) return [];

  // Saving a default is a decision too, which only the stored keys show.
  const saved = (await db.select({ key: settings.key }).from(settings)).map(({ key }) => key);
  const isOwn = (key: keyof EditableSettings) =>
    shop[key] !== settingDefaults[key] && shop[key] !== DEMO_SETTINGS[key];
  const hasLook =
    isOwn('logo_url') || isOwn('theme_primary') || isOwn('theme_accent') || isOwn('theme_fonts');
  const steps = [
    { id: 'import', done: hasOwnProducts },
    { id: 'brand', done: isOwn('shop_name') && hasLook },
    { id: 'delivery', done: saved.includes('delivery_rules') || isOwn('delivery_fee') },
    {
      id: 'payments',
      done:
        readProviderSetups(config).some(({ keys }) => keys) ||
        (saved.includes('cod_max_total') && shop.cod_max_total > 0),
    },
    { id: 'order', done: orders.length > 0 },
  ] as const;
  return steps.every(({ done }) => done) ? [] : [...steps];
}
