import { suggest } from '@afiya/contracts/catalog/endpoints';
import { createTestHost } from '@afiya/platform/testing';
import { act, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { sampleProduct } from '../../testing/sample-product';
import { SearchPanel } from './search-panel';

const answerWith = (name) => ({
  products: [{ ...sampleProduct({ name }), shown_variant_id: 11 }],
  brands: [],
  categories: [],
  total: 1,
});

function open(answer) {
  const shop = createTestHost({ remote: 'catalog' });
  shop.api.answer(suggest, answer);
  render(<SearchPanel onClose={() => undefined} />, { wrapper: shop.Wrapper });
  return shop;
}

test('a late answer to earlier text is dropped', async () => {
  let answerLate;
  open(({ path }) =>
    path.endsWith('=z') ? new Promise((resolve) => (answerLate = resolve)) : answerWith('Zinc'),
  );
  await userEvent.keyboard('z');
  await waitFor(() => expect(answerLate).toBeDefined());
  await userEvent.keyboard('i');
  await screen.findByText('Zinc');
  await act(async () => answerLate(answerWith('Zaatar')));
  expect(screen.queryByText('Zaatar')).toBeNull();
});

test('without suggestions, Enter still searches', async () => {
  const shop = open(() => Promise.reject(new Error('No connection')));
  await userEvent.keyboard('a&b');
  await screen.findByText(/Suggestions are unavailable/);
  await userEvent.keyboard('{Enter}');
  expect(shop.router.state.location).toMatchObject({ pathname: '/search', search: '?q=a%26b' });
});

test('a correction is shown as one', async () => {
  open(() => ({ ...answerWith('Zinc'), corrected_q: 'zinc' }));
  await userEvent.keyboard('zink');
  expect(await screen.findByText(/Showing “zinc” instead/)).toBeVisible();
});

test('a category that matches is offered under its own heading', async () => {
  const minerals = {
    id: 1,
    name: 'Minerals',
    slug: 'minerals',
    description: '',
    image: null,
    product_count: 3,
  };
  open(() => ({ ...answerWith('Zinc'), categories: [minerals] }));
  await userEvent.keyboard('minerls');
  expect(await screen.findByRole('group', { name: 'Categories' })).toHaveTextContent('Minerals');
});
