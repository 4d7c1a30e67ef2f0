import { settingDefaults, type EditableSettings } from '@afiya/contracts/backoffice/settings';
import type { GoingLiveGap } from '@afiya/contracts/backoffice/today';
import { deliveryRate } from '@afiya/contracts/cart-checkout/delivery-rate';
import { hasFeesByEmirate } from '@afiya/contracts/cart-checkout/delivery-rules';
import { and, eq } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import { productSummaries } from '../../catalog';
import { providerGaps, readProviderSetups } from '../../payments';
import { DEMO_SETTINGS } from '../settings/demo-settings';

const NEEDED_SETTINGS: [keyof EditableSettings, name: string, why: string][] = [
  ['tax_registration_number', 'tax registration number', 'Every tax invoice must show it.'],
  ['trade_licence_number', 'trade licence number', 'It is printed on invoices.'],
  ['legal_name', 'legal name', 'Invoices name the seller by it.'],
  ['legal_name_ar', 'legal name in Arabic', 'Invoices must be in Arabic too.'],
  ['store_address', 'store address', 'It is on invoices, and pickups are collected there.'],
  ['store_address_ar', 'store address in Arabic', 'Invoices must be in Arabic too.'],
  ['shop_email', 'e-mail address', 'Order e-mail comes from it, and messages go to it.'],
  ['shop_phone', 'phone number', 'Shoppers must be able to reach you.'],
];

type Check = [isGap: boolean, gap: GoingLiveGap];

const needs = (id: string, isGap: boolean, title: string, advice: string): Check => [
  isGap,
  { id, title, advice, required: true },
];
const suggests = (id: string, isGap: boolean, title: string, advice: string): Check => [
  isGap,
  { id, title, advice, required: false },
];

export async function goingLiveGaps(
  core: Core,
  settings: EditableSettings,
): Promise<GoingLiveGap[]> {
  const { db, config } = core;
  const has = async (where: ReturnType<typeof and>) =>
    (await db.select({ id: productSummaries.id }).from(productSummaries).where(where).limit(1))
      .length > 0;
  const keyed = readProviderSetups(config).filter(({ keys }) => keys);

  const checks = [
    needs(
      'sandbox',
      config.sandbox,
      'Leave test mode',
      'Payments here are pretend, and test orders use up invoice numbers. Start the real shop with "afiya start" and a new data folder.',
    ),
    needs(
      'products',
      !(await has(and(eq(productSummaries.isLive, true), eq(productSummaries.isDemo, false)))),
      'Put your own products on sale',
      'Import your catalogue, or add a product.',
    ),
    needs(
      'demo',
      await has(eq(productSummaries.isDemo, true)),
      "Take the demo's products out",
      'Shoppers could order them, and use its promo codes.',
    ),
    ...NEEDED_SETTINGS.map(([key, name, why]) =>
      settings[key]
        ? needs(key, settings[key] === DEMO_SETTINGS[key], `Replace the demo's ${name}`, why)
        : needs(key, true, `Add your ${name}`, why),
    ),
    needs(
      'shop_name',
      settings.shop_name === settingDefaults.shop_name,
      'Name your shop',
      'Pages and e-mail call it by this name.',
    ),
    needs(
      'shop_name_ar',
      settings.shop_name_ar === DEMO_SETTINGS.shop_name_ar &&
        settings.shop_name !== DEMO_SETTINGS.shop_name,
      "Replace the demo's shop name in Arabic",
      'Arabic pages and e-mail still call the shop by it.',
    ),
    needs(
      'smtp',
      !config.smtpUrl,
      'Connect a mail server',
      'Receipts, invoices and sign-in links wait until SMTP_URL is set where the shop runs.',
    ),
    needs(
      'https',
      !config.publicUrl.startsWith('https:'),
      'Serve the shop over HTTPS',
      `Its address is ${config.publicUrl}. Set PUBLIC_URL to the https:// one that shoppers will use.`,
    ),
    needs(
      'test_keys',
      keyed.some(({ isLive }) => !isLive),
      'Use live payment keys',
      'With a test key, an order counts as paid although no money moves.',
    ),
    suggests(
      'payments',
      keyed.length === 0,
      'Take cards or instalments',
      "Until a provider's keys are set where the shop runs, real shoppers can pay only in cash. A lender tests the shop before it issues live keys.",
    ),
    suggests(
      'delivery_fee',
      deliveryRate(settings, 'standard').freeFrom === 0 && !hasFeesByEmirate(settings),
      'Standard delivery is always free',
      'To charge for it, set a fee, and choose when it is free.',
    ),
  ];
  const gaps = [
    ...checks.flatMap(([isGap, gap]) => (isGap ? [gap] : [])),
    ...(await providerGaps(core)),
  ];
  return gaps.toSorted((a, b) => Number(b.required) - Number(a.required));
}
