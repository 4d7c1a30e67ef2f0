import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import { getAccount } from '../entities/points/endpoints';
import { ACCOUNT, CODE, CUSTOMER } from '../testing/sample-account';
import { Fill } from './cart-points';

const CART = { total: 99.75, discount: 0, coupon_code: null, items: [] };

test('a guest is told what they would earn', () => {
  const { Wrapper } = createTestHost({ remote: 'loyalty' });
  render(<Fill {...CART} />, { wrapper: Wrapper });
  expect(screen.getByText('Sign in to earn 99 points')).toBeVisible();
});

test("a customer's code is offered, but not in place of one that the cart has", async () => {
  const { api, Wrapper } = createTestHost({ remote: 'loyalty', customer: CUSTOMER });
  api.answer(getAccount, () => ({ ...ACCOUNT, codes: [CODE] }));
  const { rerender } = render(<Fill {...CART} />, { wrapper: Wrapper });
  const offer = await screen.findByRole('link', { name: 'Use your AED 5 code' });
  expect(offer).toHaveAttribute('href', '/?promo_code=GIFT-ABC');

  rerender(<Fill {...CART} coupon_code="WELCOME" />);
  expect(offer).not.toBeInTheDocument();
});
