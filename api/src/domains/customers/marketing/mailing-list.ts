// The list as staff and a mailing service see it.
import {
  getMailingContact,
  listMailingContacts,
  unsubscribeMailingContact,
  type MailingContact,
  type MailingContactDetail,
} from '@afiya/contracts/backoffice/mailing-list';
import { and, desc, eq, gt } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { contains, everyWord, pageOf } from '../../../core/database/list-queries';
import { notFound } from '../../../core/http/refusal';
import { withdraw } from './consents';
import type { MarketingContext } from './marketing-context';
import { consentEvents, contacts, type ContactRow } from './marketing-tables';

const CONTACTS_PER_READ = 1000;

function view({
  id,
  email,
  isSubscribed,
  language,
  changedAt,
  source,
}: ContactRow): MailingContact {
  return {
    id,
    email,
    subscribed: isSubscribed,
    language,
    changed_at: changedAt.toISOString(),
    source,
  };
}

async function readDetail(db: Db, id: number): Promise<MailingContactDetail> {
  const [contact] = await db.select().from(contacts).where(eq(contacts.id, id));
  if (!contact) throw notFound('This address is not on the list');
  const events = await db
    .select()
    .from(consentEvents)
    .where(eq(consentEvents.contactId, id))
    .orderBy(desc(consentEvents.at), desc(consentEvents.id));
  return {
    ...view(contact),
    history: events.map(({ action, at, source, wording, language, email, isConfirmed }) => ({
      action,
      at: at.toISOString(),
      source,
      wording,
      language,
      email,
      confirmed: isConfirmed,
    })),
  };
}

export async function* contactBatches(db: Db, isSubscribed: boolean): AsyncIterable<ContactRow[]> {
  for (let after = 0; ;) {
    const batch = await db
      .select()
      .from(contacts)
      .where(and(eq(contacts.isSubscribed, isSubscribed), gt(contacts.id, after)))
      .orderBy(contacts.id)
      .limit(CONTACTS_PER_READ);
    const last = batch.at(-1);
    if (!last) return;
    yield batch;
    after = last.id;
  }
}

export function serveMailingList(context: MarketingContext): void {
  const { routes, db, clock } = context.core;

  routes.serve(listMailingContacts, async ({ query }) => {
    const where = and(
      query.view && eq(contacts.isSubscribed, query.view === 'subscribed'),
      everyWord(query.q, (word) => [contains(contacts.email, word)]),
    );
    const { rows, meta } = await pageOf(
      db.select().from(contacts).where(where).orderBy(desc(contacts.changedAt), desc(contacts.id)),
      await db.$count(contacts, where),
      query,
    );
    return { data: rows.map(view), meta };
  });

  routes.serve(getMailingContact, async ({ params }) => ({
    data: await readDetail(db, params.id),
  }));

  routes.serveInTransaction(
    unsubscribeMailingContact,
    async ({ tx, params: { id }, identity, logAs }) => {
      const { email, subscribed } = await readDetail(tx, id);
      const source = identity?.kind === 'key' ? 'api' : 'staff';
      if (subscribed)
        await withdraw(context, tx, {
          email,
          source,
          wording: '',
          language: 'en',
          at: clock.now(),
          isConfirmed: false,
        });
      // Without the address, since the log outlives an account's deletion.
      logAs(`Unsubscribed contact ${id} from the mailing list`);
      return { data: await readDetail(tx, id) };
    },
  );
}
