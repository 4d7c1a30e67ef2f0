import { USUAL_COLUMNS } from '@afiya/contracts/backoffice/courier-fields';
import {
  addCourier,
  listCouriers,
  removeCourier,
  updateCourier,
  type Courier,
} from '@afiya/contracts/backoffice/couriers';
import { and, eq, inArray, or, sql } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { invalidField, notFound } from '../../../core/http/refusal';
import { isCashOwed } from '../cash/remittances';
import { saveOrder } from '../orders/order-store';
import { orders } from '../orders/order-tables';
import { couriers, type CourierRow } from './courier-tables';
import { findCourier, isCourier, trackingLink } from './parcels';

const MOST_COURIERS = 100;

const view = ({ id, name, linkPattern, columns }: CourierRow): Courier => ({
  id,
  name,
  link_pattern: linkPattern,
  columns,
});

const noSuchCourier = () => notFound('There is no such courier');

async function refuseNamesake(tx: Db, name: string, id?: number): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('afiya couriers'))`);
  const namesake = await findCourier(tx, name);
  if (namesake && namesake.id !== id)
    throw invalidField('name', `${namesake.name} is on the list already`);
}

/** The parcels that a courier still has, or owes cash for, take its name and link as they are now. */
async function follow(
  tx: Db,
  formerName: string,
  { name, linkPattern }: CourierRow,
): Promise<void> {
  const isOpen = or(inArray(orders.status, ['dispatched', 'delivery_failed']), isCashOwed);
  const parcels = await tx
    .select()
    .from(orders)
    .where(and(isOpen, isCourier(orders.courier, formerName)))
    .orderBy(orders.id)
    .for('no key update');
  for (const order of parcels)
    await saveOrder(tx, order, {
      courier: name,
      trackingUrl: trackingLink(linkPattern, order.trackingNumber),
    });
}

export function serveCouriers({ routes, db }: Core): void {
  routes.serve(listCouriers, async () => ({
    data: (
      await db
        .select()
        .from(couriers)
        .orderBy(sql`lower(${couriers.name})`)
    ).map(view),
  }));

  routes.serveInTransaction(
    addCourier,
    async ({ tx, body: { name, link_pattern = '', columns = USUAL_COLUMNS }, logAs }) => {
      await refuseNamesake(tx, name);
      if ((await tx.$count(couriers)) >= MOST_COURIERS)
        throw invalidField('name', `The list can have ${MOST_COURIERS} couriers`);
      const [row] = await tx
        .insert(couriers)
        .values({ name, linkPattern: link_pattern, columns })
        .returning();
      await follow(tx, name, row as CourierRow);
      logAs(`Added the courier ${name}`);
      return { data: view(row as CourierRow) };
    },
  );

  routes.serveInTransaction(updateCourier, async ({ tx, params: { id }, body, logAs }) => {
    await refuseNamesake(tx, body.name, id);
    const [before] = await tx.select().from(couriers).where(eq(couriers.id, id));
    if (!before) throw noSuchCourier();
    const changes = {
      name: body.name,
      linkPattern: body.link_pattern ?? before.linkPattern,
      columns: body.columns ?? before.columns,
    };
    await tx.update(couriers).set(changes).where(eq(couriers.id, id));
    await follow(tx, before.name, { id, ...changes });
    logAs(
      `Changed the courier ${before.name}${body.name === before.name ? '' : `, now ${body.name}`}`,
    );
    return { data: view({ id, ...changes }) };
  });

  routes.serve(removeCourier, async ({ params: { id }, logAs }) => {
    const [row] = await db.delete(couriers).where(eq(couriers.id, id)).returning();
    if (!row) throw noSuchCourier();
    logAs(`Removed the courier ${row.name}`);
    return { data: view(row) };
  });
}
