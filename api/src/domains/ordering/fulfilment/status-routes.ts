import {
  INVOICES_PATH,
  listOrderReferences,
  setOrderStatuses,
  type MoveOutcome,
} from '@afiya/contracts/backoffice/bulk-orders';
import {
  MAX_SELECTED_ORDERS,
  referenceList,
  setOrderStatus,
} from '@afiya/contracts/backoffice/orders';
import type { OrderStatus } from '@afiya/contracts/cart-checkout/vocabulary';
import { Readable } from 'node:stream';
import * as z from 'zod/mini';
import type { Core } from '../../../core/core';
import { actorName, hasRole, type Identity } from '../../../core/http/access';
import { invalidField, notFound, Refusal } from '../../../core/http/refusal';
import type { Invoices } from '../invoices/invoices';
import { listOrders } from '../orders/list-orders';
import { normaliseReference } from '../orders/order-reference';
import { requireOrder } from '../orders/order-store';
import type { OrderRow } from '../orders/order-tables';
import type { Orders } from '../orders/orders';
import { statusInWords, whoMovedIt } from '../orders/status-words';

const PACKERS_STATUSES: OrderStatus[] = ['placed', 'packed', 'dispatched', 'ready_for_pickup'];
/** A card order's provider is asked before it leaves, and those calls need not wait for each other. */
const LANES = 4;

function requireRight(who: Identity | null, status: OrderStatus): void {
  if (!PACKERS_STATUSES.includes(status) && !hasRole(who, 'manager'))
    throw new Refusal(
      403,
      'forbidden',
      `A packer packs and dispatches orders. Ask a manager to mark one as ${statusInWords(status)}`,
    );
}

function refuseStrayParcel({
  status,
  courier,
  tracking_number,
}: {
  status: OrderStatus;
  courier?: string;
  tracking_number?: string;
}): void {
  if (status !== 'dispatched' && (courier || tracking_number))
    throw invalidField(
      courier ? 'courier' : 'tracking_number',
      'A courier and a tracking number go with the status dispatched',
    );
}

const loggedAs = (status: OrderStatus): string =>
  status === 'placed' ? 'not yet packed' : statusInWords(status);

const already = (order: OrderRow): string =>
  `It was ${statusInWords(order.status)} already${whoMovedIt(order)}`;

export function serveStatuses(
  { routes, db }: Core,
  { orders, invoices }: { orders: Orders; invoices: Invoices },
): void {
  routes.serve(setOrderStatus, async ({ params, body, identity, logAs }) => {
    const { status: to, courier, tracking_number: trackingNumber, reason } = body;
    requireRight(identity, to);
    refuseStrayParcel(body);
    const move = { to, by: actorName(identity), courier, trackingNumber, reason };
    const { order, isChanged } = await orders.move(await requireOrder(db, params.reference), move);
    logAs(
      `Marked order ${order.reference} as ${loggedAs(to)}${isChanged ? '' : ', which it was already'}`,
    );
    return {
      ...(await orders.answer(db, order, identity)),
      message: isChanged ? undefined : already(order),
    };
  });

  routes.serve(setOrderStatuses, async ({ body, identity, logAs }) => {
    const { references, status: to, courier } = body;
    requireRight(identity, to);
    refuseStrayParcel(body);
    async function moveOne(reference: string): Promise<MoveOutcome> {
      try {
        const stale = await requireOrder(db, reference);
        // A parcel that has left with one courier is not given to another by a wide selection.
        const move = {
          to,
          by: actorName(identity),
          courier: stale.status === to ? undefined : courier,
        };
        const { order, isChanged } = await orders.move(stale, move);
        return { reference, ok: true, message: isChanged ? undefined : already(order) };
      } catch (error) {
        if (error instanceof Refusal) return { reference, ok: false, message: error.message };
        throw error;
      }
    }
    const data = (await Readable.from(references)
      .map(moveOne, { concurrency: LANES })
      .toArray()) as MoveOutcome[];
    const moved = data.filter(({ message }) => !message).map(({ reference }) => reference);
    logAs(
      `Marked ${moved.length} of ${references.length} orders as ${loggedAs(to)}: ${moved.join(', ') || 'none'}`,
    );
    return { data };
  });

  routes.serve(listOrderReferences, async ({ query }) => {
    const { rows, meta } = await listOrders(db, { ...query, per_page: MAX_SELECTED_ORDERS });
    return { data: rows.map(({ reference }) => reference), total: meta.total };
  });

  routes.serveRaw(
    {
      method: 'GET',
      path: INVOICES_PATH,
      summary: 'The invoices of some orders, in one file',
      access: 'operator',
      role: 'packer',
      scope: 'orders:read',
      query: z.object({ references: referenceList }),
      produces: 'application/pdf',
    },
    async ({ query, reply }) => {
      const references = [...new Set(query.references.map(normaliseReference))];
      const all = (await invoices.of(db, references)).filter(({ kind }) => kind === 'invoice');
      const documents = references.flatMap((reference) =>
        all.filter(({ orderReference }) => orderReference === reference),
      );
      if (documents.length === 0) throw notFound('None of these orders has an invoice yet');
      reply.header('content-disposition', 'attachment; filename="invoices.pdf"');
      return invoices.pdfOfAll(documents);
    },
  );
}
