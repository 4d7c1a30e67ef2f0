import { msg } from '@afiya/contracts/i18n/msg';
import { formatDate } from '../../../core/dubai-time';
import type { Translator } from '../../../core/language/translator';
import { inLocale, nameOf, type Batch, type RecallNotice } from '../../catalog';
import type { OrderLine } from '../orders/order-tables';

type Words = Pick<RecallNotice, 'remedy' | 'message' | 'messageAr'>;

const OFFERS = {
  return: msg(
    'You can return it for a refund or a replacement, even if it is opened or the time for returns has passed. Ask for the return on your order’s page, or contact us.',
  ),
  refund: msg(
    'You need not send it back. We will refund what you paid for it. If you paid in cash, we will contact you to arrange that.',
  ),
};

/** For the e-mail and for the order's page. The offer is left out once it has been taken. */
export function recallWording(
  t: Translator,
  { batch, line }: { batch: Batch; line: OrderLine },
  { remedy, message, messageAr }: Words,
  { isTaken = false } = {},
): { title: string; paragraphs: string[] } {
  const name = nameOf(line, t.locale);
  const own = inLocale(t.locale, message || messageAr, messageAr);
  return {
    title: t('Recall: please stop using {name}', { name }),
    paragraphs: [
      t(
        'We are recalling batch {code} of {name}, best before {date}. Your order had this batch. Its code is printed on the pack.',
        { name, code: batch.code, date: formatDate(batch.expiresOn, t.locale) },
      ),
      ...own.split(/\s*\n\s*/).filter(Boolean),
      ...(isTaken ? [] : [t(OFFERS[remedy])]),
    ],
  };
}
