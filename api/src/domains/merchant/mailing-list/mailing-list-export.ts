import { MAILING_LIST_EXPORT } from '@afiya/contracts/backoffice/mailing-list';
import * as z from 'zod/mini';
import type { Core } from '../../../core/core';
import { dubaiDay } from '../../../core/dubai-time';
import { contactBatches, unsubscribeLinks } from '../../customers';
import { csvDownload, type Cells } from '../imports/export/csv-download';
import { guard } from '../imports/export/export-cells';

const HEADINGS = [
  'Email',
  'Status',
  'Language',
  'Date',
  'Source',
  'Wording',
  'Unsubscribe URL',
  'Contact ID',
];

export function serveMailingListExport({ routes, db, clock, config }: Core): void {
  async function* records(isSubscribed: boolean): AsyncIterable<Cells[]> {
    yield [HEADINGS];
    for await (const contacts of contactBatches(db, isSubscribed))
      yield contacts.map((contact) =>
        [
          contact.email,
          isSubscribed ? 'subscribed' : 'unsubscribed',
          contact.language,
          contact.changedAt.toISOString(),
          contact.source,
          contact.wording,
          unsubscribeLinks(config.publicUrl, contact.token, contact.language).oneClick,
          contact.id,
        ].map(guard),
      );
  }

  routes.serveRaw(
    {
      method: 'GET',
      path: MAILING_LIST_EXPORT,
      // Never both in one file, since a mailing service may subscribe every row that it is given.
      summary: 'The subscribers as a sheet, or with `view=unsubscribed` those who have withdrawn',
      access: 'operator',
      scope: 'marketing:read',
      query: z.object({ view: z.optional(z.enum(['subscribed', 'unsubscribed'])) }),
      produces: 'text/csv; charset=utf-8',
    },
    ({ query: { view = 'subscribed' }, reply }) =>
      csvDownload(reply, `${view}-${dubaiDay(clock.now())}.csv`, records(view === 'subscribed')),
  );
}
