import { and, eq, inArray } from 'drizzle-orm';
import { productPath } from '@afiya/contracts/catalog/paths';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import type { Mail } from '../../../core/mail/mail';
import { nameOf, orderableVariants, readOffers } from '../../catalog';
import { stockAlerts } from './wishlist-tables';

/** Few, since on the embedded engine shoppers wait for each transaction. */
const ALERTS_AT_ONCE = 25;

/** A variant that can be ordered, and that somebody still waits for. */
export async function findDueVariant(db: Db): Promise<number | undefined> {
  const [due] = await db
    .select({ id: stockAlerts.variantId })
    .from(stockAlerts)
    .innerJoin(orderableVariants, eq(orderableVariants.id, stockAlerts.variantId))
    .limit(1);
  return due?.id;
}

/** Turns some due alerts into e-mail, for those who asked first. False when none was due. */
export function sendSomeAlerts({ db, config }: Core, mail: Mail): Promise<boolean> {
  return db.transaction(async (tx) => {
    const variantId = await findDueVariant(tx);
    const offer = variantId && (await readOffers(tx, [variantId])).get(variantId);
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
    const subject = `${nameOf(offer)} is back in stock`;
    const blocks = [
      'You asked us to tell you. This is the only email that we will send about it.',
      {
        button: 'See the product',
        url: config.publicUrl + productPath(offer.productSlug, offer.variantSlug),
      },
    ];
    for (const { email } of taken)
      await mail.send(tx, { to: email, subject, heading: subject, blocks, isBulk: true });
    return taken.length > 0;
  });
}
