import {
  cancelSubscription,
  changeSubscription,
  changeSubscriptionPayment,
  getSubscription,
  orderSubscriptionNow,
  pauseSubscription,
  resumeSubscription,
  skipSubscription,
} from '@afiya/contracts/cart-checkout/subscription';
import { getCheckoutTerms } from '@afiya/contracts/cart-checkout/terms';
import { suggest } from '@afiya/contracts/catalog/endpoints';
import { fromFils } from '@afiya/contracts/common/amounts';
import { createTestHost } from '@afiya/platform/testing';
import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { CUSTOMER } from '../../testing/carts';
import { orderWith } from '../../testing/orders';
import { fill, fillAddress, press, radio, refusing } from '../../testing/pages';
import { METHODS } from '../../testing/payment-methods';
import { SUBSCRIPTION } from '../../testing/subscriptions';
import { loader } from './loader';
import { Page } from './page';

const ADDRESS = {
  emirate: 'Dubai',
  city: 'Dubai',
  area: 'Al Barsha',
  street: '12 Example Street',
  building: 'Palm Court 4',
  nearest_landmark: null,
  country: '',
};

async function open(changes = {}) {
  const shop = createTestHost({ remote: 'cart-checkout', customer: CUSTOMER });
  let data = { ...SUBSCRIPTION, ...changes };
  const providers = [1, 2].map((provider) => ({
    provider,
    method: METHODS[provider],
    min_total: fromFils(0),
    max_total: null,
  }));
  shop.api.answer(getSubscription, () => ({ data }));
  shop.api.answer(getCheckoutTerms, () => ({
    data: { providers, promises: { standard: '', express: null, pickup: '' } },
  }));
  await shop.open('/subscription/manage/5', { path: '/subscription/manage/:id', loader, Page });
  render(null, { wrapper: shop.Wrapper });

  /** Has the API make these changes when it gets this call, and returns the bodies that it gets. */
  function applies(endpoint, made) {
    const bodies = [];
    shop.api.answer(endpoint, ({ body }) => {
      bodies.push(body);
      return { data: (data = { ...data, ...made }), is_stale: false };
    });
    return bodies;
  }
  return { api: shop.api, applies };
}

async function expectShown(text, region?) {
  await waitFor(() => expect(document.querySelector('dialog')).toBeNull());
  await waitFor(() =>
    expect(region ? screen.getByRole('region', { name: region }) : document.body).toHaveTextContent(
      text,
    ),
  );
}

test('a skip shows the following date', async () => {
  (await open()).applies(skipSubscription, { next_order_on: '2027-03-31' });
  await press('Skip', 'Skip it');
  await expectShown('Next order on 31 March 2027');
});

test('it can be paused and resumed', async () => {
  const { applies } = await open();
  applies(pauseSubscription, { status: 'paused' });
  applies(resumeSubscription, { status: 'active' });
  await press('Pause');
  await expectShown('No orders until you resume');
  await press('Resume');
  await expectShown('Next order on 28 February 2027');
});

test('a refused date is named in the dialog, and another can be saved', async () => {
  const { api, applies } = await open();
  const save = (value) => {
    fireEvent.change(screen.getByLabelText('Next order'), { target: { value } });
    return press('Save');
  };
  api.answer(changeSubscription, refusing(422, 'invalid', 'Choose a later day'));
  await press('Move date');
  await save('2020-01-01');
  expect(await screen.findByRole('alert')).toHaveTextContent('Choose a later day');

  const sent = applies(changeSubscription, { next_dates: ['2027-02-10'] });
  await save('2027-02-10');
  await expectShown(/Next orders\s*10 February 2027/);
  expect(sent).toEqual([{ next_order_on: '2027-02-10' }]);
});

test('the interval can change', async () => {
  const sent = (await open({ interval_months: 3 })).applies(changeSubscription, {
    interval_months: 1,
  });
  await press('Change interval');
  await userEvent.selectOptions(screen.getByLabelText('How often'), '1');
  await press('Save');
  await expectShown('Every month');
  expect(sent).toEqual([{ interval_months: 1 }]);
});

test('a product that is found can take the place of another', async () => {
  const { api, applies } = await open();
  const [item] = SUBSCRIPTION.items;
  const named = { id: 2, name: 'Zinc', slug: 'zinc' };
  const variant = {
    ...item.variant,
    id: 2,
    price: item.price,
    discounted_price: null,
    vat: item.vat,
    regular_vat: item.vat,
    buy_one_get_one: false,
  };
  const product = {
    ...named,
    brand: named,
    categories: [],
    option_name: '',
    variants: [variant],
    shown_variant_id: 2,
  };
  api.answer(suggest, () => ({ products: [product], brands: [], categories: [], total: 1 }));
  const sent = applies(changeSubscription, {
    items: [{ ...item, variant, product: { ...item.product, ...named } }],
    total: fromFils(5355),
  });
  await press('Change items');
  await fill({ 'Add a product': 'zinc' });
  await screen.findByText('1 found', {}, { timeout: 10_000 });
  await press(/^Add Zinc/, 'Remove B', 'Save');
  await expectShown(/Zinc.*AED.53\.55/, 'Your next order');
  expect(sent).toEqual([{ items: [{ product_variant_id: 2, quantity: 1 }] }]);
});

test('a pickup can become express to a typed address', async () => {
  const sent = (await open()).applies(changeSubscription, {
    delivery_method: 'express',
    address: ADDRESS,
    total: fromFils(6405),
  });
  await press('Change delivery');
  await userEvent.click(radio(/Express/));
  await fillAddress('Palm Court 4');
  await press('Save');
  await expectShown(/Express Delivery.*AED.64\.05/, 'Your next order');
  expect(sent).toMatchObject([
    { delivery_method: 'express', address: { building: 'Palm Court 4' } },
  ]);
});

test('a delivery can go to another building, and then become a pickup', async () => {
  const { applies } = await open({
    delivery_method: 'express',
    address: ADDRESS,
    total: fromFils(6405),
  });
  const moved = applies(changeSubscription, {
    delivery_method: 'standard',
    address: { ...ADDRESS, building: 'Villa 9' },
  });
  await press('Change delivery');
  await userEvent.click(radio(/Standard/));
  await fill({ Building: 'Villa 9' });
  await press('Save');
  await expectShown('Villa 9');
  expect(moved).toMatchObject([
    { delivery_method: 'standard', address: { area: 'Al Barsha', building: 'Villa 9' } },
  ]);

  const collected = applies(changeSubscription, SUBSCRIPTION);
  await press('Change delivery');
  await userEvent.click(radio(/Pickup/));
  await press('Save');
  await expectShown(/Store Pickup.*AED.42\.00$|Store Pickup(?!.*64\.05)/, 'Your next order');
  expect(collected).toEqual([{ delivery_method: 'pickup' }]);
});

test('an order that is placed now joins the past orders', async () => {
  const earlier = orderWith();
  const now = orderWith({ reference_number: 'AF-2', total: fromFils(5355) });
  (await open({ orders: [earlier] })).applies(orderSubscriptionNow, { orders: [now, earlier] });
  await press('Order now', 'Place order');
  await expectShown(/AF-2.*Placed.*53\.55.*AF-1.*Placed.*42\.00/, 'Past orders');
});

test('a card can give way to cash', async () => {
  const sent = (await open()).applies(changeSubscriptionPayment, {
    payment_provider: 1,
    card: null,
  });
  await expectShown('Visa ending in 4242');
  await press('Change payment');
  await userEvent.click(radio(/Cash/));
  await press('Save');
  await waitFor(() => expect(document.body).not.toHaveTextContent('Visa'));
  expect(sent).toEqual([{ payment_provider: 1 }]);
});

test('a cancelled one offers to start again', async () => {
  (await open()).applies(cancelSubscription, { status: 'cancelled' });
  await press('Cancel subscription', 'Yes, cancel it');
  await expectShown('No more orders');
  expect(screen.getByRole('link', { name: 'Subscribe again' })).toHaveAttribute(
    'href',
    '/subscription/checkout?items=1x1&every=1',
  );
});
