import { jest } from '@jest/globals';
import { getSettings } from '@afiya/contracts/shell/endpoints';
import { sessionSlice } from '@afiya/contracts/shell/session';
import { settingsSlice } from '@afiya/contracts/shell/settings';
import { privateSlice, useCustomer, useHost, useSettings, useSlice } from '@afiya/platform';
import { testRenderer } from '../testing/test-renderer';
import { countDirectFetches } from './direct-fetches';

const basket = privateSlice('quiz', 'basket', []);
const asCustomer = (first_name) => ({
  state: { [sessionSlice.name]: { customer: { first_name } } },
});

/** Asks as the shell does, which keeps each markup and says which it has. */
function shopWith(exposed, { isShared = true } = {}) {
  const api = { revision: 'r1', value: 'one' };
  const transport = jest.fn(async () => ({
    status: 200,
    body: { data: [{ key: 'shop_name', value: api.value }] },
    revision: isShared ? api.revision : undefined,
  }));
  const Page = jest.fn(exposed.Page ?? (({ data }) => <p>[{data}]</p>));
  const loader = jest.fn(exposed.loader ?? (() => 'fixed'));
  const render = testRenderer({ ...exposed, Page, loader }, transport);
  const held = new Map();
  async function open(request = {}) {
    const result = await render({ revision: api.revision, held: [...held.keys()], ...request });
    if (result.shared) held.set(result.id, result.shared);
    const { markup, dataStart } = held.get(result.id);
    const shown = /\[(.*?)\]/.exec(markup.body.replaceAll('<!-- -->', ''))?.[1];
    return { ...result, shown, dataStart, data: JSON.parse(dataStart + result.dataEnd) };
  }
  const runs = () => ({ loads: loader.mock.calls.length, renders: Page.mock.calls.length });
  return { api, open, runs, held };
}

const askTheApi = async ({ host }) => (await host.api.call(getSettings)).data[0].value;

test('nothing runs twice for shoppers who would see the same, and each gets their own slices', async () => {
  const { open, runs } = shopWith({ loader: askTheApi });
  await open();
  const page = await open(asCustomer('Noura'));
  expect([page.shown, runs()]).toEqual(['one', { loads: 1, renders: 1 }]);
  expect(page.data.state[sessionSlice.name].customer.first_name).toBe('Noura');
  expect(page.dataStart).not.toContain('Noura');
});

test('one render serves all who wait for it', async () => {
  const { open, runs } = shopWith({ loader: askTheApi });
  const pages = await Promise.all(Array.from({ length: 20 }, () => open()));
  expect([new Set(pages.map(({ id }) => id)).size, runs().renders]).toEqual([1, 1]);
});

test('a new revision runs the loader again, and renders again only if its result is new', async () => {
  const { api, open, runs } = shopWith({ loader: askTheApi });
  await open();
  api.revision = 'r2';
  expect([(await open()).shown, runs()]).toEqual(['one', { loads: 2, renders: 1 }]);
  Object.assign(api, { revision: 'r3', value: 'two' });
  expect((await open()).shown).toBe('two');
});

test('an answer of another revision than the one asked about is not reused', async () => {
  const { open, runs } = shopWith({ loader: askTheApi });
  for (let turn = 0; turn < 2; turn += 1)
    expect((await open({ revision: 'r0' })).cookiesRead).toBeUndefined();
  expect(runs().loads).toBe(2);
});

test('markup that the shell has lost is sent again', async () => {
  const { open, held } = shopWith({});
  await open();
  expect((await open()).shared).toBeUndefined();
  held.clear();
  expect((await open()).shown).toBe('fixed');
});

const cookieIn = {
  'a loader': { loader: ({ host }) => host.cookie('tier') },
  'a component': { Page: () => <p>[{useHost().cookie('tier')}]</p> },
  'a preload': {
    preload: ({ host }) => host.store.write(basket, [host.cookie('tier')]),
    Page: () => <p>[{useSlice(basket)}]</p>,
  },
};

test.each(Object.entries(cookieIn))(
  'a cookie that %s reads is a part of the key',
  async (_, remote) => {
    const { open, runs } = shopWith(remote);
    for (const tier of ['gold', undefined, 'silver', 'gold', undefined]) {
      const page = await open({ cookies: { tier, unread: String(Math.random()) } });
      expect([page.shown, page.cookiesRead]).toEqual([tier ?? '', new Map([['tier', tier]])]);
    }
    expect(runs().renders).toBe(3);
  },
);

test.each(
  Object.entries({
    useCustomer: { Page: () => <p>[{useCustomer().first_name}]</p> },
    'the store, in a component': {
      Page: () => <p>[{useHost().store.read(sessionSlice).customer.first_name}]</p>,
    },
    'the store, in a loader': {
      loader: ({ host }) => host.store.read(sessionSlice).customer.first_name,
    },
  }),
)('a customer who is read through %s is shown to nobody else', async (_, remote) => {
  const { open } = shopWith(remote);
  for (const name of ['Noura', 'Omar', 'Noura'])
    expect((await open(asCustomer(name))).shown).toBe(name);
});

test('a selector lets all who share its value share the render', async () => {
  const { open, runs } = shopWith({
    Page: () => <p>[{useSlice(sessionSlice, ({ customer }) => customer.first_name[0])}]</p>,
  });
  for (const name of ['Noura', 'Omar', 'Nadia'])
    expect((await open(asCustomer(name))).shown).toBe(name[0]);
  expect(runs().renders).toBe(2);
});

test('a changed setting shows', async () => {
  const { open } = shopWith({ Page: () => <p>[{useSettings().shop_name}]</p> });
  for (const shop_name of ['Afiya', 'Sihha']) {
    const page = await open({ state: { [settingsSlice.name]: { shop_name } } });
    expect([page.shown, page.data.state[settingsSlice.name]]).toEqual([shop_name, { shop_name }]);
  }
});

describe('a loader runs for every request if it', () => {
  const { fetch } = globalThis;
  beforeAll(() => {
    globalThis.fetch = async () => new Response();
    countDirectFetches();
  });
  afterAll(() => void (globalThis.fetch = fetch));

  test.each(
    Object.entries({
      'calls a service, or anything personal': askTheApi,
      'makes such a call and does not wait': (args) => void askTheApi(args),
      'uses fetch': async () => (await globalThis.fetch('http://service.example.com')).status,
      'shows a toast': ({ host }) => host.toast.show({ message: 'Hello' }),
      'emits an event': ({ host }) => host.bus.emit({ name: 'seen', owner: 'quiz' }, {}),
      'reports a fault': ({ host }) => host.report(new Error('Mended')),
      throws: () => Promise.reject(new Error('Broken')),
    }),
  )('%s', async (_, loader) => {
    const { open, runs } = shopWith({ loader }, { isShared: false });
    const pages = [await open(), await open()];
    expect([runs().loads, ...pages.map((page) => page.cookiesRead)]).toEqual([
      2,
      undefined,
      undefined,
    ]);
  });

  test('writes a slice', async () => {
    const { open } = shopWith({ loader: ({ host }) => host.store.write(basket, ['iron']) });
    await open();
    expect((await open()).data.state[basket.name]).toEqual(['iron']);
  });
});

test("a preload's personal call keeps the page from guests, but not its markup", async () => {
  const preload = async (args) => args.host.store.write(basket, [await askTheApi(args)]);
  const { api, open, runs } = shopWith({ preload }, { isShared: false });
  await open();
  api.value = 'two';
  const page = await open();
  expect([page.data.state[basket.name], page.cookiesRead]).toEqual([['two'], undefined]);
  expect(runs()).toEqual({ loads: 1, renders: 1 });
});
