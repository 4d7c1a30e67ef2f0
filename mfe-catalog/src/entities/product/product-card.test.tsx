import { cardPurchase, cardWishlist } from '@afiya/contracts/catalog/slots';
import { fromFils } from '@afiya/contracts/common/amounts';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import { sampleProduct, sampleVariant } from '../../testing/sample-product';
import { toCard } from './card-data';
import { ProductCard } from './product-card';

function show(changes, shown_variant_id = 11) {
  const shop = createTestHost({ remote: 'catalog' });
  shop.fill(cardWishlist, () => <button>Heart</button>);
  shop.fill(cardPurchase, ({ variant_id }) => <button>Add {variant_id}</button>);
  const card = toCard({ ...sampleProduct(changes), shown_variant_id });
  render(<ProductCard card={card} />, { wrapper: shop.Wrapper });
}

test('shows the variant that met the filters, with its offers, and links to it', () => {
  const offers = { discounted_price: fromFils(8000), vat: fromFils(400), buy_one_get_one: true };
  const variants = [
    sampleVariant(),
    sampleVariant({ id: 12, value: '5% serum', slug: '5-serum', ...offers }),
  ];
  show({ variants, rating: { average: 4.5, count: 12 } }, 12);
  expect(screen.getByRole('link')).toHaveAttribute('href', '/product/creme-bio/5-serum');
  for (const text of [
    '5% serum · 2 options',
    'AED 84.00',
    '20% off',
    'Buy 1 Get 1',
    '(12)',
    'Add 12',
  ]) {
    expect(screen.getByText(text)).toBeVisible();
  }
  expect(screen.getByRole('img', { name: 'Rated 4.5 out of 5' })).toBeVisible();
});

test('a sold-out card keeps its heart and loses quick add', () => {
  show({ variants: [sampleVariant({ stock: 0 })] });
  expect(screen.getByText('Out of stock')).toBeVisible();
  expect(screen.getByRole('button')).toHaveTextContent('Heart');
});

test('a photograph is offered in several sizes', () => {
  show({ variants: [sampleVariant({ media: [{ url: '/media/a.jpg', alt: '' }] })] });
  expect(document.querySelector('img')!.srcset).toContain('/media/a.jpg?w=320 320w');
});
