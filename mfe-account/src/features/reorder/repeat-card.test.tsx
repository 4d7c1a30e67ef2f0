import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import { RepeatCard } from './repeat-card';

const aed = (amount) => ({ amount, currency: 'AED' });

test.each([
  [false, 147, /^AED 147.00 at today’s prices$/],
  [true, 98, /^AED 98.00 at today’s prices, with Buy 1 Get 1$/],
])(
  'a line is priced for its whole quantity, as on the order (offer: %s)',
  (buy_one_get_one, total, said) => {
    const variant = {
      value: '',
      slug: '',
      media: [],
      price: aed(46.67),
      discounted_price: null,
      vat: aed(2.33),
      regular_vat: aed(2.33),
      buy_one_get_one,
    };
    const items = [{ id: 1, quantity: 3, product: { name: 'A', slug: 'a' }, variant }];
    const repeat = { reference_number: 'AF-1', items, changes: [], total: aed(total) };
    render(<RepeatCard title="Today" repeat={repeat} />, {
      wrapper: createTestHost({ remote: 'account' }).Wrapper,
    });
    expect(screen.getByRole('listitem')).toHaveTextContent(/Qty 3AED 147.00$/);
    expect(screen.getByText(/at today’s prices/)).toHaveTextContent(said);
  },
);
