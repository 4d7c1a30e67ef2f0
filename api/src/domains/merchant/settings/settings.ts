import { BRAND_PICTURES } from '@afiya/contracts/backoffice/brand';
import { settingDefaults, updateSettings } from '@afiya/contracts/backoffice/settings';
import { shopLocales, type Locale } from '@afiya/contracts/i18n/locale';
import type { AbilityName } from '@afiya/contracts/releases/abilities';
import { BRAND_HEADER } from '@afiya/contracts/shell/brand-version';
import { getSettings } from '@afiya/contracts/shell/endpoints';
import { sql } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { statement } from '../../../core/database/prepared-statement';
import { allowSharedCache } from '../../../core/http/cache-headers';
import { invalidField } from '../../../core/http/refusal';
import { shopIn } from '../../../core/language/shop-in-language';
import { translatorOf } from '../../../core/language/translator';
import type { ShopSettings } from '../../../core/shop-settings';
import { followShelfLife, followShopName } from '../../catalog';
import { consentWording } from '../../customers';
import { deliverySentences, passCodesOn } from '../../ordering';
import { brandVersion } from './brand-version';
import { changeSettings, type LiveReleases } from './change-settings';
import { DEMO_SETTINGS } from './demo-settings';
import { settings } from './settings-tables';

const readAll = statement<{ key: string; value: string }>(
  'settings',
  sql`select key, value from ${settings}`,
);

const SETTINGS_CHANGED = 'settings';

export function createSettings(core: Core, { releases }: { releases: LiveReleases }): ShopSettings {
  const { routes, db, config, changes, revision, languages } = core;

  const shopSettings: ShopSettings = {
    shown,

    async read(tx) {
      const rows = await readAll(tx);
      const stored = rows
        .filter(({ key }) => Object.hasOwn(settingDefaults, key))
        .map(({ key, value }) => [key, JSON.parse(value) as unknown] as const);
      return { ...settingDefaults, ...Object.fromEntries(stored) };
    },

    async write(tx, values) {
      const rows = Object.entries(values).map(([key, value]) => ({
        key,
        value: JSON.stringify(value),
      }));
      if (rows.length === 0) return;
      await tx
        .insert(settings)
        .values(rows)
        .onConflictDoUpdate({ target: settings.key, set: { value: sql`excluded.value` } });
      await changes.announce(tx, SETTINGS_CHANGED);
      const { min_shelf_life_days: days } = values;
      if (days !== undefined) await tx.transaction((own) => followShelfLife(own, core, days));
      if ('shop_name' in values || 'shop_name_ar' in values) await renameOwnBrand(tx);
    },
  };

  const renameOwnBrand = (on: Db): Promise<void> =>
    on.transaction(async (tx) =>
      followShopName(tx, { ...core, passCodesOn }, await shopSettings.read(tx)),
    );
  // For a shop that was renamed under an earlier version.
  core.onStart(() => renameOwnBrand(db));

  async function applySettings(): Promise<void> {
    const shop = await shopSettings.read(db);
    languages.offer(shopLocales(shop));
    routes.setHeader(BRAND_HEADER, brandVersion(shop));
  }
  let latest = Promise.resolve();
  core.onStart(applySettings);
  changes.on(SETTINGS_CHANGED, () => {
    // One reading at a time, or an older one could finish last.
    latest = latest.then(applySettings, applySettings);
    return latest.finally(revision.advance);
  });

  async function shown(locale: Locale): Promise<Record<string, string | number | boolean>> {
    const shop = await shopSettings.read(db);
    const { delivery_rules, ...listed } = shopIn(locale, shop);
    return {
      ...listed,
      ...deliverySentences(shop, translatorOf(locale)),
      consent_wording: consentWording(shop, translatorOf(locale)),
      has_demo_mark: shop.shop_name === DEMO_SETTINGS.shop_name && !shop.logo_url,
      brand_version: brandVersion(shop),
      sandbox: config.sandbox,
      public_url: config.publicUrl,
      ...(config.cdnUrl && { cdn_url: config.cdnUrl }),
    };
  }

  async function list(locale: Locale) {
    return { data: Object.entries(await shown(locale)).map(([key, value]) => ({ key, value })) };
  }

  routes.serve(getSettings, ({ reply, locale }) => {
    allowSharedCache(reply, revision);
    return list(locale);
  });
  routes.serve(updateSettings, async ({ body, logAs }) => {
    for (const key of BRAND_PICTURES) {
      const url = body[key];
      if (url && !(await core.files.get(url.slice(1))))
        throw invalidField(key, 'The shop has no such picture. Upload it first');
    }
    const keys = Object.keys(body);
    const blame = (_: unknown, ability: AbilityName) =>
      ability === 'cash-fee'
        ? 'cod_fee'
        : (keys.find((key) => /delivery_(fee|threshold|never)$/.test(key)) ?? 'body');
    await changeSettings(db, { settings: shopSettings, releases }, () => body, blame);
    const set = Object.entries(body).map(
      ([key, value]) => `${key.replaceAll('_', ' ')} to ${JSON.stringify(value)}`,
    );
    logAs(`Set ${set.join(', ') || 'nothing'}`);
    return list('en');
  });

  return shopSettings;
}
