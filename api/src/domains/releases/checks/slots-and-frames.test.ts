import { openReleaseDriver, type ReleaseDriver } from '../testing/release-driver';

const ANY = { type: 'object' };
const needing = (field: string) => ({ ...ANY, properties: { [field]: {} }, required: [field] });
const slot = { 'shelf.below': { owner: 'shelf', kind: 'slot', schema: ANY } } as const;
const frame = (schema: Record<string, unknown> = ANY) =>
  ({ 'shelf.frame': { owner: 'shelf', kind: 'frame', schema } }) as const;
const filling = (name: string) => [{ slot: name, module: './page', order: 0 }];
const framed: any = [
  {
    id: 'home',
    path: '/points',
    layout: 'default',
    access: 'customer',
    module: './page',
    slots: ['shelf.frame'],
  },
];

let driver: ReleaseDriver;
const check = async (remote: string, options: object) =>
  (await driver.act(`/${remote}/${await driver.publish(remote, options)}/check`)).body;

beforeAll(async () => {
  driver = await openReleaseDriver();
  await driver.release('shelf', { channels: { ...slot, ...frame() } });
  await driver.release('points', {
    channels: { ...slot, ...frame(needing('title')) },
    fills: filling('shelf.below'),
    routes: framed,
  });
});
afterAll(() => driver.close());

test('anyone can list the live channels, with their owners, schemas and users', async () => {
  const { body } = await driver.shop.request('GET', '/api/channels');
  expect(body.data).toEqual(
    expect.arrayContaining([
      { name: 'shelf.below', kind: 'slot', owner: 'shelf', schema: ANY, used_by: ['points'] },
      expect.objectContaining({ name: 'session', kind: 'slice', initial: { customer: null } }),
      expect.objectContaining({ name: 'session:signed-in', kind: 'event', owner: 'shell' }),
    ]),
  );
});

test('a misspelt slot is pointed out, and stops nothing', async () => {
  expect(await check('typist', { fills: filling('shelf.bellow') })).toMatchObject({
    problems: [],
    notices: [
      'No live release offers shelf.bellow, so its fill is unused. Did you mean shelf.below?',
    ],
  });
});

test.each([
  ['shelf', { channels: { ...slot, ...frame(needing('icon')) } }, /icon is needed but is not sent/],
  ['squatter', { fills: filling('shelf.frame') }, /only shelf may fill/],
  ['unguarded', { channels: frame() }, /no route in its manifest has that as its frame/],
])('%s is refused its use of a frame', async (remote, options, reason) => {
  expect((await check(remote, options)).problems).toEqual([expect.stringMatching(reason)]);
});

test('a release from before a slot and a frame goes live, or comes back, beside their users', async () => {
  const older = await driver.publish('shelf');
  expect((await driver.act(`/shelf/${older}/promote`)).body).toMatchObject({
    live: older,
    notices: [
      'It does not offer shelf.below, so points goes without it',
      'It does not offer shelf.frame, so points goes without it',
    ],
  });
  const { body } = await driver.shop.request('GET', '/api/channels');
  expect(body.data.filter(({ owner }) => owner === 'shelf')).toEqual([]);

  await driver.release('shelf', { channels: { ...slot, ...frame() } });
  expect((await driver.act('/shelf/rollback')).body.live).toBe(older);
});
