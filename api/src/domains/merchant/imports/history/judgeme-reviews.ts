import { MAX_REVIEW_LENGTH } from '@afiya/contracts/account/limits';
import type { PastReview } from '../../../customers';
import type { Format } from '../formats/import-format';
import type { Remark } from '../reading/findings';
import { inWesternDigits } from '../reading/numbers';
import { BadRecord, quote } from '../reading/problems';
import { toMinute } from './file-dates';
import { gatherEach } from './history-format';
import { oneLine, paragraphs, readEmail } from './person-cells';

const COLUMNS = {
  title: ['title'],
  body: ['body'],
  rating: ['rating'],
  date: ['reviewdate'],
  curated: ['curated'],
  name: ['reviewername'],
  email: ['revieweremail'],
  handle: ['producthandle'],
  reply: ['reply'],
  replyDate: ['replydate'],
};

const UNDECIDED: Remark = ['Reviews that were neither published nor hidden', 'They come in hidden'];

/** Judge.me's times are in UTC, also once a spreadsheet has dropped the word. */
const inUtc = (cell = ''): string =>
  /[ t]\d\d?:\d\d(:\d\d)?\s?([ap]m)?$/i.test(cell) ? `${cell} UTC` : cell;

/** As the shop publishes a name: "Mariam K." */
function authorOf(name: string): string {
  const [first = '', ...others] = name.includes('@') ? [] : name.split(' ');
  const [initial] = others.at(-1) ?? '';
  return initial ? `${first} ${initial.toUpperCase()}.` : first || 'Anonymous';
}

export const judgeMeReviews: Format = {
  kind: 'reviews',
  name: "Judge.me's reviews",
  matches: (has) => has('rating') && has('reviewdate', 'reviewername'),
  gather: (sheet, context) =>
    gatherEach(
      sheet,
      context,
      { columns: COLUMNS, dateFields: ['date', 'replyDate'] },
      (row, dates) => {
        const handle = oneLine(row.handle, 255).toLowerCase();
        if (!handle) throw new BadRecord('It is about no product');
        const stars = Number(/^([1-5])([.,]0+)?$/.exec(inWesternDigits(row.rating ?? ''))?.[1]);
        if (!stars)
          throw new BadRecord(
            `The rating ${quote(row.rating ?? '')} is not a whole number from 1 to 5`,
          );
        const curated = row.curated?.toLowerCase() ?? 'ok';
        if (curated !== 'ok' && curated !== 'spam') context.findings.remark(UNDECIDED, row.number);
        const ratedAt = toMinute(dates.read(inUtc(row.date), 'The date'));
        const reply = paragraphs(row.reply, MAX_REVIEW_LENGTH);
        const value: PastReview = {
          handle,
          email: readEmail(row.email),
          author: authorOf(oneLine(row.name, 80)),
          stars,
          text: paragraphs([row.title, row.body].filter(Boolean).join('\n'), 3 * MAX_REVIEW_LENGTH),
          ratedAt,
          hidden: curated !== 'ok',
          reply: reply
            ? {
                text: reply,
                at: row.replyDate
                  ? toMinute(dates.read(inUtc(row.replyDate), 'The date of the reply'))
                  : ratedAt,
              }
            : null,
        };
        return {
          key: `${handle} ${value.email || `${value.author} ${ratedAt.slice(0, 10)} ${value.text}`}`,
          value,
        };
      },
    ),
};
