import { getCheckoutTerms } from '@afiya/contracts/cart-checkout/terms';
import { getProduct } from '@afiya/contracts/catalog/endpoints';
import {
  productLending,
  productPurchase,
  productSoldOut,
  productSubscribe,
} from '@afiya/contracts/catalog/slots';
import { fromFils } from '@afiya/contracts/common/amounts';
import { createTestHost } from '@afiya/platform/testing';
import { act, render, screen } from '@testing-library/react';
import { sampleProduct, sampleVariant } from '../../testing/sample-product';
import { sampleTerms } from '../../testing/sample-terms';
import { loader } from './loader';
import { Page } from './page';

globalThis.IntersectionObserver = class {
  observe() {}
  disconnect() {}
} as any;

async function show(product, variant = '', terms: unknown = sampleTerms([1, 4])) {
  localStorage.clear();
  const url = `/product/creme-bio/${variant}`;
  const shop = createTestHost({
    remote: 'catalog',
    url,
    settings: {
      public_url: 'https://shop.example.com',
      express_title: 'Express within 4 hours',
      standard_title: 'Standard within 1 to 2 days',
      pickup_headline: 'Free store pickup',
    },
  });
  shop.api.answer(getProduct, () => ({ data: product, related: [] }));
  if (terms) shop.api.answer(getCheckoutTerms, () => ({ data: terms }));
  shop.fill(productPurchase, ({ variant_id }) => <button>Buy {variant_id}</button>);
  shop.fill(productSubscribe, () => <button>Subscribe</button>);
  shop.fill(productLending, ({ amount, lenders }) =>
    lenders.map(({ name, max }) => <p key={name}>{`${name} lends ${amount} of ${max}`}</p>),
  );
  shop.fill(productSoldOut, () => <button>Tell me</button>);
  const data = await loader({
    host: shop.host,
    params: { product: 'creme-bio', '*': variant },
    url: new URL(`${url}?promo_code=TEN`, 'https://shop.example.com'),
    signal: new AbortController().signal,
  });
  // The test router has one catch-all route, whose `*` is the whole path.
  await shop.router.navigate(`/${variant}`);
  render(<Page data={JSON.parse(JSON.stringify(data))} />, { wrapper: shop.Wrapper });
  return shop;
}

const jsonLd = () => JSON.parse(document.querySelector('script')!.textContent!);
const buttons = () => screen.getAllByRole('button').map((button) => button.textContent);
const twoSizes = sampleProduct({
  variants: [
    sampleVariant({ stock: 0 }),
    sampleVariant({ id: 12, value: '1 kg', slug: '1-kg', stock: 3 }),
  ],
});

test('shows the first variant in stock', async () => {
  await show(twoSizes);
  expect(buttons()).toEqual(['Buy 12', 'Subscribe']);
  expect(screen.getByText('Only 3 left in stock')).toBeVisible();
});

test.each(['1-2-kg', '1/2 kg'])('%s names the sold-out variant', async (variant) => {
  await show(twoSizes, variant);
  expect(buttons()).toEqual(['Buy 11', 'Tell me']);
  expect(jsonLd().offers).toMatchObject({
    availability: 'https://schema.org/OutOfStock',
    url: 'https://shop.example.com/product/creme-bio/1-2-kg',
  });
});

test('the canonical link and the structured data follow the variant that is picked', async () => {
  const shop = await show(twoSizes);
  const canonical = () => document.querySelector('link[rel=canonical]')!.getAttribute('href');
  expect(canonical()).toBe('https://shop.example.com/product/creme-bio');
  await act(() => shop.router.navigate('/1-2-kg'));
  expect(canonical()).toBe('https://shop.example.com/product/creme-bio/1-2-kg');
  expect(jsonLd().offers.availability).toBe('https://schema.org/OutOfStock');
});

test('an unknown variant redirects to the product, keeping the query', async () => {
  const response = await show(twoSizes, 'huge').catch((thrown) => thrown);
  expect(response.headers.get('location')).toBe('/product/creme-bio?promo_code=TEN');
});

test('a reduced price, what lenders are told and its structured data agree', async () => {
  const prices = { price: fromFils(20_000), regular_vat: fromFils(1000) };
  const reduced = { discounted_price: fromFils(12_548), vat: fromFils(627) };
  await show(sampleProduct({ variants: [sampleVariant({ ...prices, ...reduced })] }));
  expect(screen.getByRole('article')).toHaveTextContent('AED 131.75, was AED 210.0037% off');
  expect(screen.getByText('Provider 4 lends 131.75 of 1000')).toBeVisible();
  expect(jsonLd().offers).toMatchObject({
    price: '131.75',
    priceSpecification: { price: '210.00' },
  });
});

test.each([
  ['has no such provider', sampleTerms([1, 2])],
  ['cannot say', null],
])('Pay in 4 is not promised when the shop %s', async (_, terms) => {
  await show(twoSizes, '', terms);
  expect(buttons()).toContain('Buy 12');
  expect(screen.queryByText(/lends/)).toBeNull();
});

test("the delivery promise names checkout's days", async () => {
  await show(twoSizes);
  expect(screen.getAllByText(/^(Arrives|Ready)/).map((line) => line.textContent)).toEqual([
    'Arrives by 2:00 PM on Mon 1 Mar',
    'Arrives Tue 2 Mar or Wed 3 Mar',
    'Ready by 12:00 PM on Mon 1 Mar',
  ]);
});

test('a sold-out variant is promised for no day', async () => {
  await show(twoSizes, '1-2-kg');
  expect(screen.queryByText(/^(Arrives|Ready)/)).toBeNull();
});

test("ratings show, and a shopper's words stay text", async () => {
  const text = '</script><b>Good</b>';
  const reviews = [{ stars: 4, text, author: 'Test S.', rated_at: '2027-01-31T21:00:00Z' }];
  await show(sampleProduct({ rating: { average: 4.5, count: 2 }, reviews }));
  expect(screen.getByRole('link', { name: '2 ratings' })).toHaveAttribute('href', '#ratings');
  expect(screen.getByText(text).parentElement).toHaveTextContent('Test S., 1 February 2027');
  expect(document.querySelector('script')!.textContent).not.toContain('<');
  expect(jsonLd()).toMatchObject({
    aggregateRating: { ratingValue: 4.5, ratingCount: 2 },
    review: [{ reviewBody: text }],
  });
});

test('a product with no picture, text or rating has no empty sections', async () => {
  await show(sampleProduct());
  expect(screen.getAllByRole('heading').map((heading) => heading.textContent)).toEqual([
    'Crème Bio',
  ]);
  expect(Object.keys(jsonLd())).toEqual(['@context', '@type', 'name', 'sku', 'brand', 'offers']);
});
