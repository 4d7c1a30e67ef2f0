import {
  cancelOrder,
  claimPurchaseEvent,
  getOrder,
  listOrders,
  orderParams,
  orderProof,
  trackOrder,
} from '@afiya/contracts/cart-checkout/order';
import { isSamePhone } from '@afiya/contracts/cart-checkout/phone';
import { and, eq, isNotNull, ne } from 'drizzle-orm';
import * as z from 'zod/mini';
import type { Core } from '../../../core/core';
import { limitGuesses } from '../../../core/rate-limits/rate-limits';
import type { Invoices } from '../invoices/invoices';
import type { OrderLifecycle } from './order-lifecycle';
import { normaliseReference } from './order-reference';
import { findOrder, lockOrder } from './order-store';
import { orders } from './order-tables';
import { viewTracking, withoutToken } from './order-view';
import { noSuchOrder, ownOrder } from './own-order';
import type { OrderReader } from './read-orders';

export function serveShopperRoutes(
  core: Core,
  { cancel, view, listFor }: OrderLifecycle & OrderReader,
  invoices: Invoices,
): void {
  const { routes, db } = core;

  routes.serve(listOrders, ({ customerId, query, t }) => listFor(db, customerId, t, query));

  routes.serve(getOrder, async ({ params, query, customerId, t }) => ({
    data: await view(db, await ownOrder(db, params.reference, customerId, query.token), t),
  }));

  routes.serve(cancelOrder, async ({ params, body, customerId, t }) => {
    const order = await ownOrder(db, params.reference, customerId, body.token);
    const cancelled = await db.transaction(async (tx) =>
      cancel(tx, await lockOrder(tx, order), 'shopper'),
    );
    return { data: await view(db, cancelled, t) };
  });

  routes.serve(claimPurchaseEvent, async ({ params, body, customerId }) => {
    const { id } = await ownOrder(db, params.reference, customerId, body.token);
    const isLive = and(isNotNull(orders.placedAt), ne(orders.status, 'cancelled'));
    const claimed = await db
      .update(orders)
      .set({ purchaseAnnounced: true })
      .where(and(eq(orders.id, id), isLive, eq(orders.purchaseAnnounced, false)))
      .returning({ id: orders.id });
    return { first: claimed.length > 0 };
  });

  routes.serve(trackOrder, async ({ body: { reference_number, contact }, request, t }) => {
    const order = await findOrder(db, reference_number);
    // Wrong contact details do not use up the tries of tracking by number alone.
    const subject = `${normaliseReference(reference_number)} ${Boolean(contact)}`;
    return limitGuesses(core, 'tracking', { subject, address: request.ip }, async () => {
      if (!order) throw noSuchOrder();
      if (!contact) return { data: viewTracking(order, t) };
      if (contact.toLowerCase() !== order.email && !isSamePhone(contact, order.phoneNumber)) {
        throw noSuchOrder();
      }
      // Knowing a contact detail shows the order. It does not hand over the order's token.
      return { data: { ...withoutToken(await view(db, order, t)), can_cancel: false } };
    });
  });

  routes.serveRaw(
    {
      method: 'GET',
      path: '/api/orders/:reference/documents/:number',
      summary: "An order's tax invoice or credit note",
      access: 'public',
      params: z.extend(orderParams, { number: z.string() }),
      query: orderProof,
      produces: 'application/pdf',
    },
    async ({ params, query, customerId, reply }) => {
      const { reference } = await ownOrder(db, params.reference, customerId, query.token);
      const document = (await invoices.of(db, [reference])).find(
        ({ number }) => number === params.number,
      );
      if (!document) throw noSuchOrder();
      reply.header('content-disposition', `attachment; filename="${document.number}.pdf"`);
      return invoices.pdf(document);
    },
  );
}
