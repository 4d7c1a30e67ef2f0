// Who has started a checkout and not finished it, and the link that brings their items back.
import { noteCheckout, restoreCart } from '@afiya/contracts/cart-checkout/reminders';
import { msg } from '@afiya/contracts/i18n/msg';
import { and, eq, gt, isNull, or } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { DAY, later } from '../../../core/dubai-time';
import { Refusal } from '../../../core/http/refusal';
import { spendRateLimit } from '../../../core/rate-limits/rate-limits';
import { sha256 } from '../../../core/secrets';
import { isOpenCartOf, restoreLines, type CheckoutListener, type OrderRow } from '../../ordering';
import { decisionAt } from './account-consent';
import { findContact } from './consents';
import { mailboxHash } from './mailboxes';
import type { MarketingContext } from './marketing-context';
import { openCheckouts } from './marketing-tables';

export const RESTORE_DAYS = 30;

/** Keeps an address only while reminders are on, and only if it has agreed or is agreeing. */
export async function rememberCheckout(
  context: MarketingContext,
  checkout: Omit<Parameters<CheckoutListener>[0], 'awaitsPayment'>,
): Promise<void> {
  const { db } = context.core;
  const { cartUuid, email, hasAgreedToMarketing } = checkout;
  if (!(await context.settings.read(db)).cart_reminders) return;
  const isUnreminded = isNull(openCheckouts.tokenHash);
  if (!hasAgreedToMarketing && !(await findContact(db, email))?.isSubscribed)
    return void (await db
      .delete(openCheckouts)
      .where(and(eq(openCheckouts.cartUuid, cartUuid), isUnreminded)));

  const { wording, language, at } = await decisionAt(context, db, 'checkout', checkout);
  const values = {
    email,
    mailbox: mailboxHash(email),
    customerId: checkout.customerId,
    language,
    agreedWording: hasAgreedToMarketing ? wording : null,
    seenAt: at,
  };
  await db
    .insert(openCheckouts)
    .values({ cartUuid, ...values })
    .onConflictDoUpdate({ target: openCheckouts.cartUuid, set: values, setWhere: isUnreminded });
}

/** Any order of the same cart, account or mailbox ends the reminder, even one that waits in the outbox. */
export async function closeCheckouts(
  { mail }: MarketingContext,
  tx: Db,
  order: OrderRow,
): Promise<void> {
  const closed = await tx
    .delete(openCheckouts)
    .where(
      or(
        eq(openCheckouts.mailbox, mailboxHash(order.email)),
        order.cartUuid === null ? undefined : eq(openCheckouts.cartUuid, order.cartUuid),
        order.customerId === null ? undefined : eq(openCheckouts.customerId, order.customerId),
      ),
    )
    .returning();
  for (const { email, tokenHash } of closed) if (tokenHash) await mail.dropMarketing(tx, email);
}

export function serveOpenCheckouts(context: MarketingContext): void {
  const { core } = context;
  const { routes, db, clock } = core;

  routes.serve(noteCheckout, async ({ body, customerId, request, locale }) => {
    const { cart_uuid: cartUuid, email, marketing_consent: hasAgreedToMarketing } = body;
    if (!(await isOpenCartOf(db, customerId, cartUuid))) return {};
    await spendRateLimit(core, 'checkoutContact', {
      subject: cartUuid.toLowerCase(),
      address: request.ip,
    });
    await rememberCheckout(context, { cartUuid, email, customerId, locale, hasAgreedToMarketing });
    return {};
  });

  // Only the lines are copied. The first cart may be an account's, and its uuid opens its order.
  routes.serveInTransaction(restoreCart, async ({ tx, body, customerId }) => {
    const now = clock.now();
    const [left] = await tx
      .select({ lines: openCheckouts.lines })
      .from(openCheckouts)
      .where(
        and(
          eq(openCheckouts.tokenHash, sha256(body.token)),
          gt(openCheckouts.seenAt, later(now, -RESTORE_DAYS * DAY)),
        ),
      );
    if (!left?.lines)
      throw new Refusal(
        422,
        'invalid_link',
        msg('This link has expired, or an order has been placed since we sent it'),
      );
    return {
      cart_uuid: await restoreLines(tx, { uuid: body.cart_uuid, customerId, now }, left.lines),
    };
  });
}
