import { addToCart, getCart } from '@afiya/contracts/cart-checkout/cart';
import { placeOrder } from '@afiya/contracts/cart-checkout/checkout';
import { applyCoupon } from '@afiya/contracts/cart-checkout/coupons';
import { getPaymentOptions } from '@afiya/contracts/cart-checkout/payment-options';
import { fromFils } from '@afiya/contracts/common/amounts';
import { createTestHost } from '@afiya/platform/testing';
import Cookies from 'js-cookie';
import { postedQuantity } from '../features/plain-forms/posted-quantity';
import { cartWith, CUSTOMER, UUID } from '../testing/carts';
import { orderWith } from '../testing/orders';
import { refusing } from '../testing/pages';
import { action as add } from './add';
import { action as order } from './place-order';

function hostWith(cart = cartWith(1)) {
  for (const name of Object.keys(Cookies.get())) Cookies.remove(name);
  Cookies.set('cart_uuid', UUID);
  const test = createTestHost({ remote: 'cart-checkout', actions: { add, order } });
  test.api.answer(getCart, () => cart);
  test.api.answer(getPaymentOptions, () => ({ data: [] }));
  test.api.answer(addToCart, () => cart);
  test.api.answer(placeOrder, () => ({ data: orderWith(), order_token: 'secret' }));
  const sent = ({ path }) => test.api.requests.filter((request) => request.path === path);
  return { ...test, sent };
}

test.each([
  [' 2 ', 2],
  ['١٢', 12],
  ['999', 999],
  ...['1000', '0', '-2', '1.5', '1e2', '', 'two'].map((text) => [text, undefined]),
])('a quantity of "%s" is read as %s', (text, quantity) => {
  expect(postedQuantity(text, 1)).toBe(quantity);
});

test('an add that is sent again before its answer has the same key, and a later one has another', async () => {
  const { post, sent } = hostWith();
  await post('add', { variant: '1' });
  Cookies.remove('cart_last_add');
  expect(await post('add', { variant: '1' })).toEqual({ location: '/cart?added=1&quantity=1' });
  await post('add', { variant: '1' });
  const [first, again, later] = sent(addToCart).map(({ headers }) => headers['idempotency-key']);
  expect([again === first, later === first]).toEqual([true, false]);
});

test('a refused add stays on its page and says why', async () => {
  const { post, api, toasts } = hostWith();
  api.answer(addToCart, refusing(409, 'out_of_stock', 'B is out of stock'));
  expect(await post('add', { variant: '1' })).toEqual({ location: '/' });
  expect(toasts).toMatchObject([{ message: 'B is out of stock' }]);
});

test('a code from a link is applied with the first item', async () => {
  const { post, api, sent } = hostWith();
  api.answer(applyCoupon, () => cartWith(1, { coupon_code: 'TEN' }));
  Cookies.set('promo_code', 'TEN');
  await post('add', { variant: '1' });
  expect(sent(applyCoupon)).toMatchObject([{ body: { cart_uuid: UUID, coupon_code: 'TEN' } }]);
});

const { first_name, last_name, email, phone_number } = CUSTOMER;
const FORM = {
  ...{ first_name, last_name, email, phone_number },
  cart_uuid: UUID,
  expected_total: '42',
  delivery_method: 'pickup',
  payment_provider: '1',
};
const sharjah = { emirate: 'Sharjah', area: 'Al Khan', street: '1 Road', building: '2' };

test.each([
  ['another total was shown', { expected_total: '41' }],
  ['another cart was shown', { cart_uuid: UUID.replace('1', '2') }],
  ['express cannot reach the address', { delivery_method: 'express', ...sharjah }],
  ['a code was typed and not applied', { promo_code: 'TEN' }],
  ['Enter was pressed in a field', { intent: 'apply-code' }],
])('no order is placed if %s', async (_, changes) => {
  const { post, api, sent } = hostWith();
  api.answer(applyCoupon, () => cartWith(1, { coupon_code: 'TEN' }));
  const { feedback } = await post('order', { ...FORM, ...changes });
  expect(feedback).toMatchObject({ message: expect.stringContaining('42.00'), values: { email } });
  expect(sent(placeOrder)).toEqual([]);
});

test('cash with a fee is ordered only once the total with that fee has been shown', async () => {
  const { post, api, sent } = hostWith();
  const fee = { total: fromFils(1050), vat: fromFils(50) };
  api.answer(getPaymentOptions, () => ({
    data: [{ provider: 1, refusal: null, instalments: [], fee }],
  }));
  const total = cartWith(1).delivery.standard.total.amount;
  const form = { ...FORM, ...sharjah, delivery_method: 'standard', note: 'Ring twice' };
  const { feedback } = await post('order', { ...form, expected_total: String(total) });
  expect(feedback.message).toContain((total + 10.5).toFixed(2));
  await post('order', { ...form, expected_total: String(total + 10.5) });
  expect(sent(placeOrder)).toMatchObject([
    { body: { expected_total: total + 10.5, note: 'Ring twice' } },
  ]);
});

test('the same form again, once its cart has closed, leads to the order that it made', async () => {
  const { post, api } = hostWith();
  api.answer(getCart, refusing(404, 'cart_not_found', 'Gone'));
  expect(await post('order', FORM)).toEqual({
    location: '/checkout/order-confirmation?reference=AF-1',
  });
  expect(Cookies.get('placed_orders')).toBe('AF-1.secret');
});

test("a provider's refusal comes back at its field, with all that was typed", async () => {
  const { post, api } = hostWith();
  const errors = { 'customer.phone_number': ['Lendly needs another number'] };
  api.answer(placeOrder, refusing(422, 'payment_refused', 'Lendly said no', { errors }));
  expect((await post('order', FORM)).feedback).toMatchObject({
    values: FORM,
    errors: { phone_number: 'Lendly needs another number', order: 'Lendly said no' },
  });
});
