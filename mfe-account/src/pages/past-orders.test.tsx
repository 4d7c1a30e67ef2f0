import { listRateable, rateProduct } from '@afiya/contracts/account/ratings';
import { getReorderChoices, getRepeat } from '@afiya/contracts/account/reorder';
import { accountAddToCart } from '@afiya/contracts/account/slots';
import {
  cancelOrder,
  getOrder,
  listOrders,
  trackOrder,
} from '@afiya/contracts/cart-checkout/order';
import { fromFils } from '@afiya/contracts/common/amounts';
import { createTestHost } from '@afiya/platform/testing';
import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { customer } from '../testing/customer';
import { fill, press, refusing, show } from '../testing/pages';
import { sampleItem, sampleOrder } from '../testing/purchases';
import { loader as loadOrder } from './order/loader';
import { Page as Order } from './order/page';
import { loader as loadOrders } from './orders/loader';
import { Page as Orders } from './orders/page';
import { loader as loadRateable } from './rate/loader';
import { Page as Rate } from './rate/page';
import { loader as loadReorder } from './reorder/loader';
import { Page as Reorder } from './reorder/page';
import { Page as TrackOrder } from './track-order/page';

const REPEAT = {
  reference_number: 'AF-1',
  created_at: '2027-01-31T08:00:00Z',
  items: [{ ...sampleItem(1, 'Zinc'), quantity: 1 }],
  total: fromFils(11_550),
  changes: ['Iron is sold out.'],
};

const signedIn = () => createTestHost({ remote: 'account', customer });

test('orders come ten to a page, and each leads to its own', async () => {
  const shop = signedIn();
  const all = Array.from({ length: 11 }, (_, at) => sampleOrder(`AF-${11 - at}`));
  shop.api.answer(listOrders, ({ path }) => {
    const query = new URLSearchParams(path.split('?')[1]);
    const [page, per_page] = [Number(query.get('page')), Number(query.get('per_page'))];
    const meta = { current_page: page, last_page: 2, per_page, total: 11 };
    return { data: all.slice((page - 1) * per_page, page * per_page), meta };
  });
  await show(shop, '/account/order', { loader: loadOrders, Page: Orders });
  expect(screen.getAllByText(/^Order AF/)).toHaveLength(10);
  await userEvent.click(screen.getByText('Older'));
  expect(await screen.findByText('Order AF-1')).toHaveAttribute('href', '/account/order/AF-1');
});

test('a cancelled order shows so, offers no second cancelling, and keeps the focus', async () => {
  const shop = signedIn();
  let data = sampleOrder('AF-1');
  shop.api.answer(getOrder, () => ({ data }));
  shop.api.answer(getRepeat, () => ({ data: REPEAT }));
  shop.api.answer(cancelOrder, () => ({ data: (data = sampleOrder('AF-1', 'cancelled')) }));
  await show(shop, '/account/order/AF-1', {
    path: '/account/order/:reference',
    loader: loadOrder,
    Page: Order,
  });
  await press('Cancel order', 'Yes, cancel it');
  await waitFor(() => expect(screen.getByRole('main')).toHaveFocus());
  expect(screen.getByRole('list', { name: 'Progress' })).toHaveTextContent(/Placed.*Cancelled/);
  expect(screen.queryByRole('button', { name: 'Cancel order' })).toBeNull();
});

test('tracking shows the timeline for a number alone, and the order for the right phone', async () => {
  const shop = createTestHost({ remote: 'account' });
  const order = sampleOrder('AF-1', 'packed');
  const { reference_number, status, timeline } = order;
  shop.api.answer(trackOrder, ({ body: { contact } }) => {
    if (!contact) return { data: { reference_number, status, timeline } };
    return contact === '0501234567'
      ? { data: order }
      : refusing(404, 'not_found', 'We could not find it')();
  });
  const trackWith = async (contact) => {
    await userEvent.clear(screen.getByLabelText(/^Email or phone/));
    await userEvent.paste(contact);
    await press('Track order');
  };
  await show(shop, '/track-order', { Page: TrackOrder });
  await fill({ 'Order number': 'af-1' });
  await press('Track order');
  expect(screen.getByRole('listitem', { current: 'step' })).toHaveTextContent('Packed');
  expect(screen.queryByText('Zinc')).toBeNull();

  await trackWith('0507654321');
  expect(screen.getByRole('alert')).toHaveTextContent('We could not find it');
  await trackWith('0501234567');
  expect(screen.getByText('Zinc')).toBeVisible();
});

test("a guest rates with the link's token, and can change the rating", async () => {
  const shop = createTestHost({ remote: 'account' });
  const product = { ...sampleItem(1, 'Zinc').product, image_url: null };
  shop.api.answer(listRateable, () => ({ data: [{ product, rating: null }] }));
  shop.api.answer(rateProduct, ({ body }) => ({ data: { product, rating: body } }));
  await show(shop, '/rate?token=secret', { loader: loadRateable, Page: Rate });
  await userEvent.click(screen.getByRole('radio', { name: '2 stars' }));
  await userEvent.type(screen.getByLabelText(/^Your review/), 'Fine');
  await press('Save rating', 'Edit rating');
  await userEvent.click(screen.getByRole('radio', { name: '4 stars' }));
  await press('Save rating');
  expect(screen.getByRole('img', { name: 'Rated 4 out of 5' })).toBeVisible();
  expect(shop.api.requests.slice(1).map(({ body }) => body)).toEqual(
    [2, 4].map((stars) => ({ token: 'secret', product_id: 1, stars, text: 'Fine' })),
  );
});

test("a reorder is at today's prices, names what is sold out, and adds only the rest", async () => {
  const shop = signedIn();
  shop.fill(accountAddToCart, ({ label, items }) => (
    <button>{`${label} ${items.map(({ variant_id }) => variant_id)}`}</button>
  ));
  shop.api.answer(getReorderChoices, () => ({
    orders: [REPEAT],
    often_bought: [{ ...sampleItem(1, 'Zinc'), times_ordered: 2 }],
    meta: { current_page: 1, last_page: 1, per_page: 10, total: 1 },
  }));
  await show(shop, '/reorder', { loader: loadReorder, Page: Reorder });
  const card = screen.getByRole('article');
  expect(card).toHaveTextContent(/Iron is sold out.*AED.115\.50 at today’s prices/);
  expect(within(card).getByRole('button')).toHaveTextContent(/^Reorder 1$/);
  expect(
    within(screen.getByRole('list', { name: 'Often bought' })).getByRole('listitem'),
  ).toHaveTextContent('Zinc');
});
