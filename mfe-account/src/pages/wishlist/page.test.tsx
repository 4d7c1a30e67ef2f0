import { accountAddToCart } from '@afiya/contracts/account/slots';
import { addToWishlist, getWishlist, removeFromWishlist } from '@afiya/contracts/account/wishlist';
import { createTestHost } from '@afiya/platform/testing';
import { act, screen, waitFor } from '@testing-library/react';
import { customer } from '../../testing/customer';
import { button, press, show } from '../../testing/pages';
import { sampleItem } from '../../testing/purchases';
import { loader } from './loader';
import { Page } from './page';

const [iron, zinc] = [sampleItem(1, 'Iron', 0), sampleItem(2, 'Zinc')];
const cards = () => screen.getAllByRole('listitem').map((card) => card.textContent);

async function openWishlist() {
  const shop = createTestHost({ remote: 'account', customer });
  shop.fill(accountAddToCart, ({ label, subject, items }) => (
    <button>{`${label} ${subject} ${items[0].variant_id}`}</button>
  ));
  shop.api.answer(getWishlist, () => ({ data: [iron, zinc] }));
  await show(shop, '/wishlist', { loader, Page });
  return shop;
}

test('what is in stock can be added to the cart, and what is not offers an e-mail', async () => {
  await openWishlist();
  expect(cards()).toEqual([
    expect.stringMatching(/Iron.*Out of stock.*Notify me/),
    expect.stringMatching(/Zinc.*AED.105\.00/),
  ]);
  expect(button(/^Add to cart/)).toHaveTextContent('Zinc 2');
  await press('Notify me');
  expect(screen.getByLabelText('Email')).toHaveValue(customer.email);
});

test('a removal can be undone', async () => {
  const { api, toasts } = await openWishlist();
  api.answer(removeFromWishlist, () => ({ data: [iron] }));
  api.answer(addToWishlist, () => ({ data: [zinc, iron] }));
  await press('Remove Zinc');
  expect(cards()).toHaveLength(1);
  expect(toasts).toMatchObject([{ action: { label: 'Undo' } }]);
  await act(async () => toasts[0].action.run());
  await waitFor(() => expect(cards()).toHaveLength(2));
  expect(api.requests.at(-1)).toMatchObject({ method: 'POST', body: { product_variant_id: 2 } });
});
