import {
  createStaffOrder,
  quoteStaffOrder,
  type StaffOrderTerms,
} from '@afiya/contracts/backoffice/staff-orders';
import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import { fromFils, toFils } from '@afiya/contracts/common/amounts';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { HOUR, later } from '../../../core/dubai-time';
import { actorName } from '../../../core/http/access';
import { invalidField, Refusal } from '../../../core/http/refusal';
import { withEmirateKey } from '../../../core/language/emirate-names';
import { formatAed } from '../../../core/money/format-money';
import type { ShopSettings } from '../../../core/shop-settings';
import { lockVariants, viewItem } from '../../catalog';
import { withoutGift } from '../gifts/gift-lines';
import { readRunningGifts } from '../gifts/running-gifts';
import { receipt } from '../orders/order-mailer';
import type { OrderRow } from '../orders/order-tables';
import type { Orders } from '../orders/orders';
import type { Payments } from '../payments-port';
import { priceStaffOrder } from './price-staff-order';

const LINK_HOURS = 24;

/** Orders that staff take by phone or WhatsApp. */
export function serveStaffOrders(
  { routes, db, clock, languages }: Core,
  { orders, payments, settings }: { orders: Orders; payments: Payments; settings: ShopSettings },
): void {
  const { mailer } = orders;
  const price = async (on: Db, terms: StaffOrderTerms) =>
    priceStaffOrder(on, { shop: await settings.read(on), payments, now: clock.now() }, terms);

  const sendLink = (tx: Db, order: OrderRow) =>
    mailer.send(tx, order, async (t, named) => ({
      subject: t('Pay for order {reference}', named),
      heading: t('Your order is ready to pay'),
      opening: t('We are holding order {reference} for you for {hours} hours.', {
        ...named,
        hours: LINK_HOURS,
      }),
      action: mailer.payButton(order, t),
      blocks: [receipt(order, t), await mailer.destination(tx, order, t)],
    }));

  routes.serve(quoteStaffOrder, async ({ body }) => {
    const { lines, subtotal, discount, deliveryFee, cashFee, total, vat } = await price(db, body);
    return {
      data: {
        items: lines.map((line) => viewItem(line, 'en')),
        subtotal: fromFils(subtotal),
        discount: fromFils(discount),
        delivery_fee: fromFils(deliveryFee),
        cash_fee: fromFils(cashFee),
        total: fromFils(total),
        vat: fromFils(vat),
      },
    };
  });

  routes.serveInTransaction(
    createStaffOrder,
    async ({ tx, body, identity, logAs }) => {
      const { customer, delivery_method: deliveryMethod, note, coupon_code } = body;
      const address = deliveryMethod === 'pickup' ? null : body.address;
      if (address === undefined) throw invalidField('address', 'A delivery needs an address');
      // Locked before they are read, so that the prices that are checked are the ones charged.
      await lockVariants(tx, [
        ...body.items.map((item) => item.variant_id),
        ...(await readRunningGifts(tx, clock.now())).map((gift) => gift.variantId),
      ]);
      const priced = await price(tx, { ...body, emirate: address?.emirate });
      if (priced.total !== toFils(body.expected_total))
        throw new Refusal(
          409,
          'total_changed',
          `The total is now ${formatAed(priced.total)}. Please check it and place the order again`,
        );

      const order = await orders.create(
        tx,
        {
          ...priced,
          cartUuid: null,
          fingerprint: '',
          customerId: null,
          firstName: customer.first_name,
          lastName: customer.last_name,
          email: customer.email ?? '',
          phoneNumber: customer.phone_number,
          language: languages.of(body.language ?? 'en').locale,
          deliveryMethod,
          address,
          note,
          payBy: priced.provider === PROVIDER.cash ? null : later(clock.now(), LINK_HOURS * HOUR),
        },
        { kind: 'sale', actor: actorName(identity) },
      );
      if (order.status === 'pending_payment') await sendLink(tx, order);
      const off = withoutGift(order).discount;
      const discount = off > 0 && !coupon_code ? `, with ${formatAed(off)} off` : '';
      logAs(`Took order ${order.reference} for ${formatAed(order.total)}${discount}`);
      return orders.answer(tx, order, identity);
    },
    { refresh: orders.refresh, normalise: withEmirateKey },
  );
}
