import {
  backOfficeNavigation,
  backOfficeOrder,
  backOfficeProduct,
} from '@afiya/contracts/backoffice/slots';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import { sampleOrder } from '../testing/sample-order';
import { staff, zinc } from '../testing/samples';
import { Page as OrderPage } from './order/page';
import { Page as ProductPage } from './product/page';

test.each([
  [
    'an order',
    backOfficeOrder,
    <OrderPage data={sampleOrder()} />,
    { reference_number: 'AF-0000-0000-0001', total: 115 },
  ],
  [
    'a product',
    backOfficeProduct,
    <ProductPage data={{ product: zinc(), brands: [], categories: [] }} />,
    { id: 7, slug: 'zinc', variants: [{ id: 70 }] },
  ],
])("the screen of %s has another team's panel, and its link", (_, slot: any, page, expected) => {
  const { Wrapper, fill } = createTestHost({ remote: 'backoffice', customer: staff });
  fill(slot, (props) => <p title="Fill">{JSON.stringify(props)}</p>);
  fill(backOfficeNavigation, () => <a href="/admin/points">Points</a>);
  render(page, { wrapper: Wrapper });

  expect(screen.getByTitle('Fill').closest('form')).toBeNull();
  expect(JSON.parse(screen.getByTitle('Fill').textContent)).toMatchObject(expected);
  expect(screen.getByText('Points').closest('nav')).toHaveAttribute('aria-label', 'Back office');
});
