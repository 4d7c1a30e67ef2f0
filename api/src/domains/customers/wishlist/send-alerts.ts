import { and, eq, inArray } from 'drizzle-orm';
import { productPath } from '@afiya/contracts/catalog/paths';
import { localePath } from '@afiya/contracts/i18n/locale';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { prepared } from '../../../core/database/prepared-statement';
import type { Translator } from '../../../core/language/translator';
import type { Mail } from '../../../core/mail/mail';
import type { Message } from '../../../core/mail/mail-message';
import { nameOf, orderableVariants, readOffers, type Offer } from '../../catalog';
import { stockAlerts } from './wishlist-tables';

/** Few, since on the embedded engine shoppers wait for each transaction. */
const ALERTS_AT_ONCE = 25;

const selectDue = prepared((db) =>
  db
    .select({ id: stockAlerts.variantId })
    .from(stockAlerts)
    .innerJoin(orderableVariants, eq(orderableVariants.id, stockAlerts.variantId))
    .limit(1)
    .prepare('due-stock-alert'),
);

/** A variant that can be ordered, and that somebody still waits for. */
export async function findDueVariant(db: Db): Promise<number | undefined> {
  const [due] = await selectDue(db).execute();
  return due?.id;
}

function backInStock(offer: Offer, publicUrl: string, t: Translator): Omit<Message, 'to'> {
  const subject = t('{name} is back in stock', { name: nameOf(offer, t.locale) });
  const path = localePath(t.locale, productPath(offer.productSlug, offer.variantSlug));
  const blocks = [
    t('You asked us to tell you. This is the only email that we will send about it.'),
    { button: t('See the product'), url: publicUrl + path },
  ];
  return { locale: t.locale, subject, heading: subject, blocks };
}

/** Turns some due alerts into e-mail, for those who asked first. False when none was due. */
export function sendSomeAlerts(
  { db, config, languages, clock }: Core,
  mail: Mail,
): Promise<boolean> {
  return db.transaction(async (tx) => {
    const variantId = await findDueVariant(tx);
    const offer = variantId && (await readOffers(tx, [variantId], clock.now())).get(variantId);
    if (!offer) return false;
    const ofVariant = eq(stockAlerts.variantId, offer.variantId);
    const first = tx
      .select({ email: stockAlerts.email })
      .from(stockAlerts)
      .where(ofVariant)
      .orderBy(stockAlerts.createdAt)
      .limit(ALERTS_AT_ONCE)
      .for('update', { skipLocked: true });
    // Whichever process deletes a row writes its e-mail, so there is one.
    const taken = await tx
      .delete(stockAlerts)
      .where(
        and(
          ofVariant,
          inArray(
            stockAlerts.email,
            (await first).map(({ email }) => email),
          ),
        ),
      )
      .returning();
    for (const { email, language } of taken)
      await mail.send(tx, {
        to: email,
        isBulk: true,
        ...backInStock(offer, config.publicUrl, languages.of(language)),
      });
    return taken.length > 0;
  });
}
