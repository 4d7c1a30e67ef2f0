import { listProducts } from '@afiya/contracts/catalog/endpoints';
import { ApiError } from '@afiya/platform';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { useLoaderData } from 'react-router';
import { sampleProduct } from '../../testing/sample-product';
import { loader } from './loader';
import { Page } from './page';

Element.prototype.scrollIntoView = () => undefined;

function listFor({ path }, { total = 150, shown = 2, ...more } = {}) {
  const query = new URL(path, location.href).searchParams;
  const page = Number(query.get('page') ?? 1);
  const facets = { brands: [], categories: [], dietary: [], price: null };
  return {
    data: Array.from({ length: shown }, (_, at) => ({
      ...sampleProduct({ id: page * 10 + at }),
      shown_variant_id: 11,
    })),
    meta: {
      current_page: page,
      last_page: 3,
      per_page: 2,
      total: query.has('price_max') ? 17 : total,
    },
    facets: { ...facets, discounted: 5, buy_one_get_one: 0, in_stock: 0 },
    tag_name: null,
    ...more,
  };
}

async function open(address = '/shop', answer = listFor) {
  history.replaceState(null, '', address);
  const shop = createTestHost({ remote: 'catalog', settings: { public_url: location.origin } });
  shop.api.answer(listProducts, answer);
  shop.router.patchRoutes(null, [
    {
      path: location.pathname,
      loader: ({ request: { url, signal } }) =>
        loader({ host: shop.host, params: {}, url: new URL(url), signal }),
      Component: () => <Page data={useLoaderData()} />,
    },
  ]);
  await shop.router.navigate(address);
  render(null, { wrapper: shop.Wrapper });
  await screen.findByRole('heading', { level: 1 });
  return shop;
}

const cards = () => screen.getByRole('list', { name: 'Products' }).children.length;

describe.each([
  ['offline', new Error('No connection'), 'Check your connection'],
  ['on a 503', new ApiError(503, { code: 'unavailable', message: 'Busy' }), 'The shop is busy'],
])('%s, the cards stay', (_, error, cause) => {
  test.each([
    ['Load more', 4, '?page=2&from=1'],
    ['On sale', 2, '?discounted=1'],
  ])('after %s, and Try again does it', async (control, count, search) => {
    const { api, router } = await open();
    api.answer(listProducts, () => Promise.reject(error));
    await userEvent.click(screen.getByText(control));
    expect(await screen.findByRole('alert')).toHaveTextContent(cause);
    expect(cards()).toBe(2);

    api.answer(listProducts, listFor);
    await userEvent.click(screen.getByText('Try again'));
    await waitFor(() => expect(screen.queryByRole('alert')).toBeNull());
    expect([cards(), router.state.location.search]).toEqual([count, search]);
  });
});

test.each(['/shop', '/shop?discounted=1'])(
  'the drawer of %s counts a typed price, and Clear all takes it away',
  async (address) => {
    await open(address);
    await userEvent.click(screen.getByRole('link', { name: /^Filter/ }));
    const drawer = within(await screen.findByRole('dialog'));
    await userEvent.type(drawer.getByLabelText('Highest price'), '40');
    expect(drawer.queryByText('Show 150 products')).toBeNull();
    await drawer.findByText('Show 17 products');

    await userEvent.click(drawer.getByText('Clear all'));
    await drawer.findByText('Show 150 products');
    expect(drawer.getByLabelText('Highest price')).toHaveValue(null);
  },
);

test('a correction is shown as one', async () => {
  await open('/search?q=zink', (request) => listFor(request, { corrected_q: 'zinc' } as object));
  expect(screen.getByText(/Showing “zinc” instead/)).toBeVisible();
});

test.each([
  [0, 'From our shelves'],
  [4, 'Best sellers'],
])('with %i products sold, a failed search offers "%s"', async (sold, name) => {
  await open('/search?q=qqq', (request) => {
    const shown = /q=qqq/.test(request.path) ? 0 : /best_selling/.test(request.path) ? sold : 4;
    return listFor(request, { total: shown, shown });
  });
  expect(screen.getByRole('region', { name })).toBeVisible();
});
