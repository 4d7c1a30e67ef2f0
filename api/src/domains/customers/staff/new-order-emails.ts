import { and, isNotNull } from 'drizzle-orm';
import { DAY, later } from '../../../core/dubai-time';
import type { Message } from '../../../core/mail/mail-message';
import { formatAed } from '../../../core/money/format-money';
import type { OrderRow } from '../../ordering';
import type { AccountContext } from '../accounts/account-context';
import { customers } from '../accounts/account-tables';

const KINDS = { standard: 'order', express: 'express order', pickup: 'pickup order' };

/** It names no shopper, since deleting their account cannot reach a colleague's mailbox. */
function newOrderEmail(publicUrl: string, order: OrderRow): Omit<Message, 'to'> {
  const heading = `New ${KINDS[order.deliveryMethod]} ${order.reference}`;
  const lines = order.lines.map(({ productName, variantValue, quantity }) => ({
    label: productName,
    detail: variantValue,
    value: `× ${quantity}`,
  }));
  return {
    subject: `${heading}, ${formatAed(order.total)}`,
    heading,
    blocks: [
      { rows: [...lines, { label: 'Total', value: formatAed(order.total), strong: true }] },
      { button: 'Open the order', url: `${publicUrl}/admin/orders/${order.reference}` },
      `You can turn these e-mails off at ${publicUrl}/admin/me.`,
    ],
  };
}

export function sendNewOrderEmails({
  core: { config, clock },
  mail,
  orders,
}: AccountContext): void {
  orders.on('placed', async (tx, order) => {
    const readers = await tx
      .select({ email: customers.email })
      .from(customers)
      // An invitation that nobody has opened may have gone to a mistyped address.
      .where(and(customers.isStaff, customers.getsOrderEmails, isNotNull(customers.provedAt)));
    for (const { email } of readers) {
      await mail.send(tx, {
        ...newOrderEmail(config.publicUrl, order),
        to: email,
        expiresAt: later(clock.now(), DAY),
        isBulk: true,
      });
    }
  });
}
