import { and, desc, eq, or } from 'drizzle-orm';
import { listContactRequests, sendContactRequest } from '@afiya/contracts/account/contact';
import { setRequestHandled } from '@afiya/contracts/backoffice/inbox';
import { normalisePhone } from '@afiya/contracts/cart-checkout/phone';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { pageOf } from '../../../core/database/list-queries';
import { withLatinDigits } from '../../../core/digits';
import { checkingPhone } from '../../../core/http/phone-check';
import { notFound } from '../../../core/http/refusal';
import type { Mail } from '../../../core/mail/mail';
import { spendRateLimit } from '../../../core/rate-limits/rate-limits';
import type { ShopSettings } from '../../../core/shop-settings';
import type { CustomerRow } from '../accounts/account-tables';
import type { Accounts } from '../accounts/accounts';
import { contactRequests } from './contact-tables';

interface Uses {
  accounts: Accounts;
  mail: Mail;
  settings: ShopSettings;
}

function view({ id, name, email, subject, message, ...row }: typeof contactRequests.$inferSelect) {
  return {
    id,
    name,
    email,
    phone_number: row.phoneNumber,
    subject,
    order_reference: row.orderReference,
    message,
    created_at: row.createdAt.toISOString(),
  };
}

export function countOpenRequests(db: Db): Promise<number> {
  return db.$count(contactRequests, eq(contactRequests.handled, false));
}

export function serveContact(core: Core, { accounts, mail, settings }: Uses): void {
  const { routes, db, clock } = core;

  routes.serve(checkingPhone(sendContactRequest), async ({ body, customerId, request, t }) => {
    const { name, email, subject, message } = body;
    const orderReference = withLatinDigits(body.order_reference ?? '');
    const phoneNumber = normalisePhone(body.phone_number ?? '') ?? '';
    await spendRateLimit(core, 'contact', { subject: email, address: request.ip });
    await db.transaction(async (tx) => {
      await tx.insert(contactRequests).values({
        customerId,
        name,
        email,
        phoneNumber,
        subject,
        orderReference,
        message,
        createdAt: clock.now(),
      });
      const { shop_email: merchant } = await settings.read(tx);
      if (!merchant)
        return core.log.warn('A contact request was stored but not mailed: set shop_email');
      // The sender gets no copy, or the form would mail any text to any address.
      await mail.send(tx, {
        to: merchant,
        replyTo: email,
        subject: `Contact request: ${subject}`,
        heading: subject,
        blocks: [
          {
            title: 'From',
            lines: [name, email, phoneNumber, orderReference && `Order ${orderReference}`].filter(
              Boolean,
            ),
          },
          { title: 'Message', lines: message.split(/\r?\n/) },
        ],
      });
    });
    return { message: t('Your contact request has been sent successfully') };
  });

  routes.serve(listContactRequests, async ({ query }) => {
    const where = query.view && eq(contactRequests.handled, query.view === 'handled');
    const { rows, meta } = await pageOf(
      db.select().from(contactRequests).where(where).orderBy(desc(contactRequests.id)),
      await db.$count(contactRequests, where),
      query,
    );
    return { data: rows.map((row) => ({ ...view(row), handled: row.handled })), meta };
  });

  routes.serve(setRequestHandled, async ({ params, body: { handled }, logAs }) => {
    const [row] = await db
      .update(contactRequests)
      .set({ handled })
      .where(eq(contactRequests.id, params.id))
      .returning();
    if (!row) throw notFound('This message has been deleted');
    logAs(`${handled ? 'Closed' : 'Reopened'} message ${row.id} (${row.subject})`);
    return {};
  });

  const from = ({ id, email, provedAt }: CustomerRow) =>
    or(eq(contactRequests.customerId, id), provedAt ? eq(contactRequests.email, email) : undefined);
  accounts.addDataHolder({
    name: 'contact_requests',
    export: async (tx, customer) =>
      (await tx.select().from(contactRequests).where(from(customer))).map(view),
    erase: async (tx, customer) => void (await tx.delete(contactRequests).where(from(customer))),
    async readdress(tx, customer, email) {
      await tx
        .update(contactRequests)
        .set({ customerId: customer.id, email })
        .where(and(from(customer), eq(contactRequests.email, customer.email)));
    },
  });
}
