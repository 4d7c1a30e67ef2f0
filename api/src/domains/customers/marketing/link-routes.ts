// Signing up, confirming and unsubscribing, none of which needs an account.
import { linkToken } from '@afiya/contracts/account/fields';
import {
  followMarketingLink,
  getMarketingLink,
  signUpForNews,
  type MarketingLink,
} from '@afiya/contracts/account/marketing';
import { localePath } from '@afiya/contracts/i18n/locale';
import { msg } from '@afiya/contracts/i18n/msg';
import { eq } from 'drizzle-orm';
import * as z from 'zod/mini';
import type { Db } from '../../../core/database/database';
import { Refusal } from '../../../core/http/refusal';
import type { Translator } from '../../../core/language/translator';
import { spendRateLimit } from '../../../core/rate-limits/rate-limits';
import { askToConfirm, findRequest } from './consent-requests';
import { consentWording, withdrawalWording } from './consent-wording';
import { agree, findContact, withdraw } from './consents';
import { lockMailbox, readMailboxHash } from './mailboxes';
import type { MarketingContext } from './marketing-context';
import { linkPage, ONE_CLICK_PATH } from './marketing-mail';
import { contacts } from './marketing-tables';

const expired = (): Refusal => new Refusal(422, 'invalid_link', msg('This link has expired'));

export function serveMarketingLinks(context: MarketingContext): void {
  const { core, settings } = context;
  const { routes, db, clock } = core;

  routes.serve(signUpForNews, async ({ body: { email }, request, t }) => {
    await spendRateLimit(core, 'signUp', {
      subject: await readMailboxHash(db, email),
      address: request.ip,
    });
    const wording = consentWording(await settings.read(db), t);
    const decision = {
      email,
      source: 'footer',
      wording,
      language: t.locale,
      at: clock.now(),
      isConfirmed: false,
    };
    await db.transaction((tx) => askToConfirm(context, tx, decision));
    return { message: t('Nearly there. Open the link that we have sent to {email}', { email }) };
  });

  async function readLink(on: Db, token: string, t: Translator): Promise<MarketingLink> {
    const [contact] = await on.select().from(contacts).where(eq(contacts.token, token));
    if (contact) {
      const wording = withdrawalWording(await settings.read(on), t);
      return {
        purpose: 'unsubscribe',
        email: contact.email,
        subscribed: contact.isSubscribed,
        wording,
      };
    }
    const request = await findRequest(on, token, clock.now());
    if (!request) throw expired();
    const subscribed = (await findContact(on, request.email))?.isSubscribed ?? false;
    return { purpose: 'subscribe', email: request.email, subscribed, wording: request.wording };
  }

  async function confirm(tx: Db, token: string, { email }: MarketingLink): Promise<void> {
    // Read again under the lock, since a withdrawal ends the link.
    await lockMailbox(tx, email);
    const request = await findRequest(tx, token, clock.now());
    if (!request) throw expired();
    const { source, wording, language } = request;
    await agree(context, tx, {
      email,
      source,
      wording,
      language,
      at: clock.now(),
      isConfirmed: true,
    });
  }

  routes.serve(getMarketingLink, async ({ query, t }) => ({
    data: await readLink(db, query.token, t),
  }));

  routes.serveInTransaction(followMarketingLink, async ({ tx, body: { token }, t }) => {
    const link = await readLink(tx, token, t);
    const { purpose, email, wording } = link;
    if (purpose === 'subscribe') await confirm(tx, token, link);
    else
      await withdraw(context, tx, {
        email,
        source: 'unsubscribe_page',
        wording,
        language: t.locale,
        at: clock.now(),
        isConfirmed: true,
      });
    return { data: { ...link, subscribed: purpose === 'subscribe' } };
  });

  const oneClick = {
    path: ONE_CLICK_PATH,
    access: 'public',
    query: z.object({ token: linkToken }),
    produces: 'text/plain; charset=utf-8',
  } as const;

  routes.serveRaw(
    {
      ...oneClick,
      method: 'GET',
      summary: 'Redirects to the page that asks. Mail scanners fetch links, so nothing is changed',
    },
    ({ query, reply, locale }) => {
      reply.status(303).header('location', localePath(locale, linkPage(query.token)));
      return '';
    },
  );

  routes.serveRaw(
    {
      ...oneClick,
      method: 'POST',
      summary: 'One-click unsubscribe (RFC 8058)',
      consumes: 'application/x-www-form-urlencoded',
    },
    ({ query, t }) =>
      db.transaction(async (tx) => {
        const { purpose, email } = await readLink(tx, query.token, t);
        if (purpose !== 'unsubscribe') throw expired();
        // The button and its words are the mail program's.
        await withdraw(context, tx, {
          email,
          source: 'one_click',
          wording: '',
          language: t.locale,
          at: clock.now(),
          isConfirmed: true,
        });
        return t('You are unsubscribed');
      }),
  );
}
