import type { ReturnStatus } from '@afiya/contracts/cart-checkout/vocabulary';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Db } from '../../../core/database/database';
import { nameOf } from '../../catalog';
import { requireLine } from '../orders/named-lines';
import type { OrderMailer } from '../orders/order-mailer';
import type { OrderRow, ReturnCase } from '../orders/order-tables';
import { RETURN_LABELS } from './return-view';

const OPENINGS: Record<ReturnStatus, string> = {
  requested: msg(
    'We have your request to return these items of order {reference}. We will write when we have looked at it.',
  ),
  approved: msg(
    'We will take back these items of order {reference}. Please keep them with their packaging.',
  ),
  declined: msg('We are sorry, but we cannot take back these items of order {reference}.'),
  received: msg(
    'These items of order {reference} have reached us. We will write again about your refund or replacement.',
  ),
  refunded: msg(
    'The return of these items of order {reference} is settled. There was nothing left to refund.',
  ),
  replaced: msg(
    'We are replacing these items of order {reference} at no charge, as order {replacement}.',
  ),
};

export function sendReturnEmail(
  tx: Db,
  mailer: OrderMailer,
  order: OrderRow,
  { status, lines, reason, reply, replacement = '' }: ReturnCase,
): Promise<void> {
  return mailer.send(tx, order, (t, named) => ({
    subject: t('{news}: order {reference}', { ...named, news: t(RETURN_LABELS[status]) }),
    heading: t(RETURN_LABELS[status]),
    opening: t(OPENINGS[status], { ...named, replacement }),
    blocks: [
      {
        rows: lines.map(({ variantId, quantity }) => ({
          label: nameOf(requireLine(order, variantId), t.locale),
          value: `× ${quantity}`,
        })),
      },
      ...(status === 'requested' ? [{ title: t('Reason'), lines: reason.split('\n') }] : []),
      ...(reply && (status === 'approved' || status === 'declined')
        ? [{ title: t('From the shop'), lines: reply.split('\n') }]
        : []),
    ],
  }));
}
