import { openReleaseDriver } from '../testing/release-driver';

let driver;
beforeAll(async () => void (driver = await openReleaseDriver()));
afterAll(() => driver.close());

const older = { path: '/checkout', code: 'older()' };
const newer = { path: '/checkout', code: 'newer()', supports: ['fees-by-emirate'] };
const setRules = (emirates) => driver.shop.operator('PUT', '/api/operator/delivery', { emirates });
const ownFee = { Ajman: { fee: 30, free_from: 'never' } };

test('of fees by emirate and a checkout that cannot quote them, the second is refused', async () => {
  const old = await driver.release('till', older);
  expect((await setRules(ownFee)).body.errors['emirates.Ajman.fee'][0]).toContain(
    `The live release of till (${old}) cannot quote`,
  );

  // An emirate's fee comes to differ when the usual one moves, too.
  const setFee = (delivery_fee) =>
    driver.shop.operator('PUT', '/api/operator/settings', {
      delivery_fee,
      free_delivery_never: true,
    });
  await setFee(30);
  expect((await setRules({ ...ownFee, Fujairah: { delivers: false } })).status).toBe(200);
  expect((await setFee(20)).body.errors).toHaveProperty('delivery_fee');

  const able = await driver.release('till', newer);
  await driver.act(`/till/${old}/promote`, { percent: 5 });
  expect((await setFee(20)).body.message).toContain('The canary release');
  await driver.act('/till/rollback');
  expect((await setFee(20)).status).toBe(200);

  for (const [path, body] of [
    [`/till/${old}/promote`, {}],
    [`/till/${old}/promote`, { percent: 5 }],
    ['/till/rollback', {}],
    ['/till/rollback', { force: true }],
  ])
    expect((await driver.act(path, body)).body.message).toContain(
      'cannot quote delivery fees by emirate',
    );
  expect(await driver.serving('till')).toEqual([able, undefined]);
  await driver.release('bystander');

  await setRules({});
  expect((await driver.act('/till/rollback')).body.live).toBe(old);
});

test('of a fee for cash and a checkout that cannot show it, the second is refused', async () => {
  const setFee = (cod_fee) => driver.shop.operator('PUT', '/api/operator/settings', { cod_fee });
  const old = await driver.release('till', newer);
  expect((await setFee(10)).body.errors.cod_fee[0]).toContain(
    'cannot show the fee for Cash on Delivery',
  );

  await driver.release('till', { ...newer, code: 'newest()', supports: ['cash-fee'] });
  expect((await setFee(10)).status).toBe(200);
  for (const [path, body] of [
    [`/till/${old}/promote`, {}],
    ['/till/rollback', { force: true }],
  ])
    expect((await driver.act(path, body)).body.message).toContain('cannot show the fee');

  await setFee(0);
  expect((await driver.act('/till/rollback')).body.live).toBe(old);
});
