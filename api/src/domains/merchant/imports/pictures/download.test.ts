import { createServer } from 'node:http';
import { isPublicAddress } from '../../../../core/network/public-address';
import { download } from './download';

const limits = { bytes: 100, milliseconds: 10_000, redirects: 2, allows: () => true };
let asked = [];
let port;
const server = createServer(({ url }, response) => {
  asked.push(url);
  const hops = Number(/^\/hops\/(\d)/.exec(url)?.[1]);
  if (hops > 0) response.writeHead(302, { location: `/hops/${hops - 1}` }).end();
  else if (url === '/stall') response.writeHead(200).write('x');
  else response.end(url === '/large' ? 'x'.repeat(101) : 'picture');
});
beforeAll(async () => {
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  port = server.address().port;
});
beforeEach(() => void (asked = []));
afterAll(() => server.close().closeAllConnections());

const get = (path, changed = {}) =>
  download(`http://127.0.0.1:${port}${path}`, { ...limits, ...changed });

test('redirects are followed, up to the limit', async () => {
  expect(String(await get('/hops/2'))).toBe('picture');
  await expect(get('/hops/3')).rejects.toThrow('redirects more than 2 times');
});

test('a download that is too large, or that stalls, is dropped', async () => {
  await expect(get('/large')).rejects.toThrow('larger than 100 bytes');
  await expect(get('/stall', { milliseconds: 50 })).rejects.toThrow('took longer');
});

test.each(['127.0.0.1', 'localhost'])(
  '%s is never asked when only public addresses may be',
  async (host) => {
    await expect(
      download(`http://${host}:${port}/`, { ...limits, allows: isPublicAddress }),
    ).rejects.toThrow('not a public address');
    expect(asked).toEqual([]);
  },
);

test('the address is checked again after a redirect', async () => {
  await expect(get('/hops/1', { allows: () => asked.length === 0 })).rejects.toThrow(
    'not a public address',
  );
  expect(asked).toEqual(['/hops/1']);
});

test('addresses are told apart without contacting them', () => {
  const inner = [
    '10.1.2.3',
    '172.31.0.1',
    '192.168.0.1',
    '169.254.0.1',
    '100.64.0.1',
    '0.0.0.0',
    '::1',
    'fd00::1',
    'fe80::1',
    '::ffff:7f00:1',
    '2002:7f00:1::',
  ];
  expect(inner.filter(isPublicAddress)).toEqual([]);
  expect(['172.32.0.1', '2a00::1'].map(isPublicAddress)).toEqual([true, true]);
});
