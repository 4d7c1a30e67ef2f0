import { eq } from 'drizzle-orm';
import { listPaymentMethods, setPaymentLogo } from '@afiya/contracts/backoffice/payment-methods';
import type { PaymentMethod } from '@afiya/contracts/cart-checkout/payment-method';
import type { Core } from '../../core/core';
import type { Db } from '../../core/database/database';
import { invalidField, notFound } from '../../core/http/refusal';
import { english, type Translator } from '../../core/language/translator';
import type { Providers } from './connect-providers';
import { CASH_LABEL, DESCRIPTORS } from './descriptors';
import { paymentLogos } from './payment-tables';
import type { ProviderDescriptor } from './providers/provider-descriptor';

export function viewCash(t: Translator): PaymentMethod {
  return { kind: 'cash', name: t(CASH_LABEL), label: t(CASH_LABEL), logo_url: null };
}

/** URLs by provider. */
export type Logos = Map<number, string>;

export async function readLogos(db: Db): Promise<Logos> {
  const rows = await db.select().from(paymentLogos);
  return new Map(rows.map(({ provider, url }) => [provider, url]));
}

export function viewMethod(
  { id, kind, name, wording }: ProviderDescriptor,
  logos: Logos,
  t: Translator,
): PaymentMethod {
  const { label, snippet, returns } = wording;
  return {
    kind,
    name: t(name),
    label: t(label),
    // The page fills in `{amount}`.
    snippet: snippet && { text: t(snippet.text), details: snippet.details.map((each) => t(each)) },
    returns:
      returns &&
      Object.fromEntries(Object.entries(returns).map(([outcome, text]) => [outcome, t(text)])),
    logo_url: logos.get(id) ?? null,
  };
}

export function servePaymentMethods({ routes, db, files }: Core, providers: Providers): void {
  const view = (descriptor: ProviderDescriptor, logos: Logos) => ({
    ...viewMethod(descriptor, logos, english),
    slug: descriptor.slug,
    is_offered: providers.has(descriptor.id),
  });

  routes.serve(listPaymentMethods, async () => {
    const logos = await readLogos(db);
    return { data: DESCRIPTORS.map((descriptor) => view(descriptor, logos)) };
  });

  routes.serve(setPaymentLogo, async ({ params, body: { logo_url: url }, logAs }) => {
    const descriptor = DESCRIPTORS.find(({ slug }) => slug === params.slug);
    if (!descriptor) throw notFound('There is no such payment provider');
    const provider = descriptor.id;
    if (url === null) await db.delete(paymentLogos).where(eq(paymentLogos.provider, provider));
    else if (await files.get(url.slice(1))) {
      await db
        .insert(paymentLogos)
        .values({ provider, url })
        .onConflictDoUpdate({ target: paymentLogos.provider, set: { url } });
    } else throw invalidField('logo_url', 'Upload the picture to the shop first');
    logAs(`${url ? 'Set' : 'Removed'} ${descriptor.name}'s logo`);
    return { data: view(descriptor, await readLogos(db)) };
  });
}
