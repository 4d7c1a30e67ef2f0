import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { localePath } from '@afiya/contracts/i18n/locale';
import { and, eq, isNull, lte } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { DAY, HOUR, later } from '../../../core/dubai-time';
import { randomToken, sha256 } from '../../../core/secrets';
import { nameOf, readOffers } from '../../catalog';
import { readLeftCart, type CartLine } from '../../ordering';
import { decisionAt } from './account-consent';
import { agree } from './consents';
import { lockMailbox } from './mailboxes';
import type { MarketingContext } from './marketing-context';
import { sendMarketing } from './marketing-mail';
import { mailboxes, openCheckouts, type OpenCheckoutRow } from './marketing-tables';
import { RESTORE_DAYS } from './open-checkouts';

/** Anybody can type an address at checkout, so a mailbox gets one reminder in this time. */
const QUIET_DAYS = 7;
/** After an outage, or with the setting off meanwhile, an older checkout is left alone. */
const STALE_DAYS = 4;

/** Resolves with the link's secret, if the reminder went. */
async function remind(
  context: MarketingContext,
  tx: Db,
  { email, customerId, language, agreedWording, seenAt }: OpenCheckoutRow,
  lines: CartLine[],
): Promise<string | undefined> {
  const { clock, config, languages } = context.core;
  const now = clock.now();
  const { hash, hasUnsubscribed, remindedAt } = await lockMailbox(tx, email);
  // The form was never sent, so its tick undoes no withdrawal, which may even have come later.
  if (agreedWording && !hasUnsubscribed) {
    const decision = await decisionAt(context, tx, 'unfinished_checkout', {
      email,
      customerId,
      locale: language,
    });
    await agree(context, tx, { ...decision, wording: agreedWording, at: seenAt });
  }
  if (remindedAt && now < later(remindedAt, QUIET_DAYS * DAY)) return undefined;

  const t = languages.of(language);
  const offers = await readOffers(
    tx,
    lines.map(({ variantId }) => variantId),
    now,
  );
  const rows = lines.flatMap(({ variantId, quantity }) => {
    const offer = offers.get(variantId);
    return offer && offer.available !== 0
      ? [{ label: nameOf(offer, t.locale), value: `× ${quantity}` }]
      : [];
  });
  if (rows.length === 0) return undefined;

  const token = randomToken();
  const wasSent = await sendMarketing(context, tx, {
    to: email,
    locale: t.locale,
    subject: t('You left something in your cart'),
    heading: t('Your cart is waiting'),
    blocks: [
      t('You started an order and did not finish it. Here is what you chose.'),
      { rows },
      {
        button: t('Return to my cart'),
        url: config.publicUrl + localePath(t.locale, `/cart/restore?token=${token}`),
      },
      t(
        'The link works on any device. Prices and stock may change, and this is the only reminder.',
      ),
    ],
  });
  if (!wasSent) return undefined;
  await tx.update(mailboxes).set({ remindedAt: now }).where(eq(mailboxes.hash, hash));
  return token;
}

/** Resolves with whether there was one that is due. */
async function settleOne(context: MarketingContext, tx: Db): Promise<boolean> {
  const now = context.core.clock.now();
  const shop = await context.settings.read(tx);
  const isDue = lte(openCheckouts.seenAt, later(now, -shop.cart_reminder_hours * HOUR));
  const [checkout] = await tx
    .select()
    .from(openCheckouts)
    .where(and(isNull(openCheckouts.tokenHash), isDue))
    .limit(1)
    .for('update', { skipLocked: true });
  if (!checkout) return false;

  const thisOne = eq(openCheckouts.cartUuid, checkout.cartUuid);
  const isWanted = shop.cart_reminders && now < later(checkout.seenAt, STALE_DAYS * DAY);
  const cart = isWanted ? await readLeftCart(tx, checkout.cartUuid) : null;
  if (cart?.isBeingPaid) {
    await tx.update(openCheckouts).set({ seenAt: now }).where(thisOne);
    return true;
  }
  const token = cart && (await remind(context, tx, checkout, cart.lines));
  if (token)
    await tx
      .update(openCheckouts)
      .set({ tokenHash: sha256(token), lines: cart.lines, seenAt: now })
      .where(thisOne);
  else await tx.delete(openCheckouts).where(thisOne);
  return true;
}

export function sendCartReminders(context: MarketingContext): void {
  const { db, jobs, clock } = context.core;
  jobs.sweep('send-cart-reminders', async (stopping) => {
    await db
      .delete(openCheckouts)
      .where(lte(openCheckouts.seenAt, later(clock.now(), -RESTORE_DAYS * DAY)));
    while (!stopping.aborted && (await db.transaction((tx) => settleOne(context, tx))))
      await yieldToRequests();
  });
}
