import {
  correctOrder,
  quoteCorrection,
  type Correction,
} from '@afiya/contracts/backoffice/corrections';
import { fromFils, toFils } from '@afiya/contracts/common/amounts';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { actorName } from '../../../core/http/access';
import { invalidField, Refusal } from '../../../core/http/refusal';
import { withEmirateKey } from '../../../core/language/emirate-names';
import { formatAed } from '../../../core/money/format-money';
import { randomToken } from '../../../core/secrets';
import type { ShopSettings } from '../../../core/shop-settings';
import { lockVariants, nameOf, readOffers } from '../../catalog';
import type { TaxDocument } from '../invoices/invoice-tables';
import type { Invoices } from '../invoices/invoices';
import { whyNoCash } from '../orders/cash-ceiling';
import { quantityIn } from '../orders/line-units';
import { withVariantIds } from '../orders/named-lines';
import { receipt } from '../orders/order-mailer';
import { cashDueOf, linkDueOf } from '../orders/order-money';
import {
  lockOwnSale,
  requireOrder,
  saveOrder,
  statusChange,
  withActivity,
} from '../orders/order-store';
import type { OrderRow } from '../orders/order-tables';
import type { Orders } from '../orders/orders';
import { refundsOf } from '../orders/refunds';
import type { Payments } from '../payments-port';
import { correctStock } from './correct-stock';
import { CORRECTED, issueChanges } from './document-changes';
import { planCorrection, versionOf, type CorrectionPlan } from './plan-correction';

interface Uses {
  orders: Orders;
  invoices: Invoices;
  payments: Payments;
  settings: ShopSettings;
}

export function serveCorrections(core: Core, { orders, invoices, payments, settings }: Uses): void {
  const { routes, db, clock } = core;
  const { mailer, answer, refresh } = orders;
  const variantsOf = (order: OrderRow, asked: Correction) =>
    withVariantIds(order, asked.lines ?? []).map(({ variantId }) => variantId);

  async function plan(on: Db, order: OrderRow, asked: Correction): Promise<CorrectionPlan> {
    const now = clock.now();
    const wanted = withVariantIds(order, asked.lines ?? []);
    const offers = await readOffers(on, variantsOf(order, asked), now, { wanted });
    const planned = planCorrection(order, asked, {
      shop: await settings.read(on),
      offers,
      refunds: await refundsOf(on, order),
      now,
    });
    const { after } = planned;
    for (const line of after.lines) {
      const [added, available] = [
        line.quantity - quantityIn(order.lines, line.variantId),
        offers.get(line.variantId)?.available ?? Infinity,
      ];
      if (added > Math.max(0, available))
        throw new Refusal(
          409,
          'out_of_stock',
          `Only ${Math.max(0, available)} more of ${nameOf(line)} can be had`,
        );
    }
    const [cash, byLink] = [cashDueOf(after), after.balance > 0 ? linkDueOf(after) : 0];
    const emirate = after.address?.emirate;
    const asksMoreCash =
      cash > cashDueOf(order) || (cash > 0 && emirate !== order.address?.emirate);
    const refusal =
      (asksMoreCash && (await whyNoCash(on, settings, { total: cash, buyer: null, emirate }))) ||
      (byLink > 0 && payments.whyNoLink(byLink));
    if (refusal) throw invalidField('collect_by', refusal, 'provider_not_offered');
    return planned;
  }

  function tellShopper(
    tx: Db,
    order: OrderRow,
    surplus: number,
    documents: (TaxDocument | null)[],
  ): Promise<void> {
    return mailer.send(tx, order, async (t, named) => ({
      subject: t('Order {reference} has changed', named),
      heading: t('We have changed your order'),
      opening: [
        t(
          'This is order {reference} as it is now. If anything is wrong, please contact us.',
          named,
        ),
        surplus > 0 &&
          t('It costs less, so we are refunding {amount}.', {
            amount: formatAed(surplus, t.locale),
          }),
      ]
        .filter(Boolean)
        .join(' '),
      action: mailer.payButton(order, t),
      blocks: [
        receipt(order, t),
        await mailer.destination(tx, order, t),
        { title: t('Phone number'), lines: [`\u200e${order.phoneNumber}`] },
        ...(order.placedAt ? [mailer.payment(order, t)] : []),
      ],
      documents,
    }));
  }

  routes.serve(quoteCorrection, async ({ params, body }) => {
    const { after, surplus, changes } = await plan(
      db,
      await requireOrder(db, params.reference),
      body,
    );
    return {
      data: {
        changes,
        total: fromFils(after.total),
        refund: fromFils(surplus),
        balance: fromFils(after.balance),
      },
    };
  });

  routes.serveInTransaction(
    correctOrder,
    async ({ tx, params, body, identity, logAs }) => {
      const by = actorName(identity);
      const before = await lockOwnSale(tx, params.reference);
      await lockVariants(tx, variantsOf(before, body));
      const { after, surplus, changes } = await plan(tx, before, body);
      if (body.expected_total !== undefined && toFils(body.expected_total) !== after.total)
        throw new Refusal(
          409,
          'total_changed',
          `The new total would now be ${formatAed(after.total)}. Please check it and save again`,
        );
      if (surplus > 0 && identity?.kind === 'key' && !identity.scopes.includes('refunds:write'))
        throw new Refusal(
          403,
          'missing_scope',
          'This correction refunds money, so it needs a key with the scope refunds:write',
        );
      logAs(
        changes.length > 0
          ? `Corrected order ${before.reference}`
          : `Saved order ${before.reference} with no change`,
      );
      if (changes.length === 0) return answer(tx, before, identity);

      const now = clock.now();
      const { id, ...corrected } = {
        ...after,
        lines: await correctStock(tx, core, before, after, by),
      };
      // What is in the box is no longer what was ordered.
      const isRepacked =
        before.status === 'packed' &&
        versionOf({ ...before, lines: after.lines }) !== versionOf(before);
      const order = await saveOrder(tx, before, {
        ...corrected,
        ...withActivity(before, now, {
          kind: 'correction',
          by,
          title: 'Corrected',
          detail: changes.join('\n'),
        }),
      }).then((saved) =>
        isRepacked
          ? saveOrder(tx, saved, statusChange(saved, 'placed', 'operator', now, { by }))
          : saved,
      );
      await tellShopper(tx, order, surplus, await issueChanges(tx, invoices, before, order));
      await orders.published.corrected(tx, order);
      if (isRepacked) await orders.published.statusChanged(tx, order, before.status);
      if (surplus > 0)
        await orders.refunds.request(tx, order, {
          ...CORRECTED,
          key: `correction-${randomToken()}`,
          amount: surplus,
          isSurplus: true,
          by,
        });
      return answer(tx, order, identity);
    },
    { refresh, normalise: withEmirateKey },
  );
}
