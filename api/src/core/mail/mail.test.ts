import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { shopDriver } from '../../testing/shop-driver';
import { openTestShop } from '../../testing/test-shop';
import { outbox } from './mail-tables';

let shop, smtp, received, isDown, refusals;
beforeAll(async () => {
  smtp = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    onRcptTo({ address }, _, done) {
      const responseCode = address.startsWith('nobody@') ? 550 : isDown && 451;
      if (responseCode) refusals += 1;
      done(responseCode ? Object.assign(new Error(`Not now, ${address}`), { responseCode }) : null);
    },
    onData: (stream, { envelope, hostNameAppearsAs: greeting }, done) =>
      void text(stream).then((raw) => {
        received.push({ raw, greeting, to: envelope.rcptTo.map(({ address }) => address) });
        done();
      }),
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  shop = await openTestShop({
    SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
    PUBLIC_URL: 'https://shop.example.org',
    MAIL_FROM: 'shop@example.com',
  });
});
beforeEach(() => void ([received, isDown, refusals] = [[], false, 0]));
afterAll(async () => {
  await shop.close();
  smtp.close();
});

const message = {
  to: 'someone@example.com',
  subject: 'Hello\r\nBcc: other@example.com',
  heading: 'Hello',
  blocks: [],
};

test('a confirmation outlasts a mail server that is down, and arrives once with its invoice', async () => {
  const at = shopDriver(shop);
  isDown = true;
  const { data } = await at.place(await at.cartOf([[await at.product('A'), 1]]));
  const failures = await shop.jobs.drain();
  expect(failures.map(String)).toEqual([expect.stringContaining('451')]);
  expect(String(failures)).not.toContain(data.customer.email);

  isDown = false;
  await shop.jobs.drain();
  await shop.jobs.drain();
  expect(received.map(({ to }) => to)).toEqual([[data.customer.email]]);
  for (const part of [
    'From: My shop <shop@example.com>',
    'text/plain',
    'text/html',
    'application/pdf; name=INV-000001.pdf',
  ]) {
    expect(received[0].raw).toContain(part);
  }
  expect(await shop.db.$count(outbox)).toBe(0);
});

test('a subject cannot add a header', async () => {
  await shop.domains.mail.send(shop.db, message);
  await shop.jobs.drain();
  expect(received[0].to).toEqual(['someone@example.com']);
  expect(received[0].raw.split('\r\n\r\n')[0]).not.toMatch(/^Bcc/m);
});

test('what waited for a mail server goes out, unless it has lapsed', async () => {
  const row = {
    subject: 's',
    text: 't',
    html: 'h',
    attachments: [],
    queued: false,
    createdAt: shop.clock.now(),
  };
  await shop.db.insert(outbox).values([
    { ...row, recipient: 'fresh@example.com', expiresAt: new Date('2027-04-01') },
    { ...row, recipient: 'lapsed@example.com', expiresAt: new Date('2027-02-01') },
  ]);
  await shop.jobs.sweepNow();
  await shop.jobs.drain();
  expect(received.map(({ to }) => to)).toEqual([['fresh@example.com']]);
  expect(await shop.db.$count(outbox)).toBe(0);
});

test('staff see why a message failed but not its text, and can try it again or give up', async () => {
  const unsent = async () => (await shop.operator('GET', '/api/operator/mail/unsent')).body.data;
  isDown = true;
  for (const to of ['kept@example.com', 'dropped@example.com'])
    await shop.domains.mail.send(shop.db, { ...message, to, blocks: ['A secret link'] });
  await shop.jobs.drain();
  const [dropped, kept] = await unsent();
  expect(kept).toMatchObject({
    to: 'kept@example.com',
    failure: expect.stringContaining('later (451)'),
  });
  expect(JSON.stringify(kept)).not.toContain('secret');

  isDown = false;
  await shop.operator('DELETE', `/api/operator/mail/${dropped.id}`);
  await shop.operator('POST', `/api/operator/mail/${kept.id}/retry`);
  expect(await unsent()).toMatchObject([{ id: kept.id, retrying: true }]);
  await shop.jobs.drain();
  expect(received.map(({ to }) => to)).toEqual([['kept@example.com']]);
  expect(await unsent()).toEqual([]);
});

test('the shop greets with its own domain', async () => {
  await shop.domains.mail.send(shop.db, message);
  await shop.jobs.drain();
  expect(received.at(-1).greeting).toBe('shop.example.org');
});

test('an address that is refused for good is asked once, and shown to staff', async () => {
  await shop.domains.mail.send(shop.db, { ...message, to: 'nobody@example.com' });
  await shop.jobs.drain();
  await shop.jobs.sweepNow();
  await shop.jobs.drain();
  expect(refusals).toBe(1);
  expect((await shop.operator('GET', '/api/operator/mail/unsent')).body.data).toMatchObject([
    { to: 'nobody@example.com', failure: 'The mail server refused the address (550)', tries: 1 },
  ]);
});

test('mail that still waits can follow its reader to a new address', async () => {
  const message = { to: 'Old@example.com', subject: 'Hello', heading: 'Hello', blocks: [] };
  await shop.domains.mail.send(shop.db, message);
  await shop.domains.mail.readdress(shop.db, 'old@example.com', 'new@example.com');
  await shop.jobs.drain();
  expect(received.map(({ to }) => to)).toEqual([['new@example.com']]);
});

test('marketing carries the one-click headers, and is called off while it waits', async () => {
  const oneClick = `https://shop.example.org/api/marketing/unsubscribe?token=${'t'.repeat(32)}&locale=en`;
  const unsubscribe = {
    label: 'Unsubscribe',
    page: 'https://shop.example.org/newsletter',
    oneClick,
  };
  const { mail } = shop.domains;
  for (const to of ['stays@example.com', 'leaves@example.com'])
    await mail.send(shop.db, { ...message, to, unsubscribe });
  await mail.send(shop.db, { ...message, to: 'leaves@example.com' });
  await mail.dropMarketing(shop.db, 'leaves@example.com');
  await shop.jobs.drain();
  const rawTo = (address) => received.filter(({ to }) => to[0] === address).map(({ raw }) => raw);
  expect(rawTo('stays@example.com')[0]).toContain(`List-Unsubscribe: <${oneClick}>\r\n`);
  expect(rawTo('stays@example.com')[0]).toContain(
    'List-Unsubscribe-Post: List-Unsubscribe=One-Click',
  );
  expect(rawTo('leaves@example.com')).toEqual([expect.not.stringContaining('List-Unsubscribe')]);
});
