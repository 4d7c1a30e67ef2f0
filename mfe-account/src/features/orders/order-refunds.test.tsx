import { cancelOrder } from '@afiya/contracts/cart-checkout/order';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen, waitFor } from '@testing-library/react';
import { CancelOrder } from './cancel-order';
import { OrderDetails } from './order-details';
import { customer } from '../../testing/customer';
import { press, refusing } from '../../testing/pages';

describe('an order', () => {
  const aed = (amount: number) => ({ amount, currency: 'AED' });
  const order = (status: string, payment: object) => ({
    reference_number: 'AF-1',
    status,
    can_cancel: true,
    items: [],
    documents: [],
    customer,
    address: null,
    delivery_method: 'pickup',
    subtotal: aed(50),
    discount: aed(0),
    delivery_fee: aed(0),
    total: aed(50),
    vat: aed(2.38),
    payment: { provider: 2, status: 'paid', refunded: aed(0), ...payment },
  });

  test.each([
    ['cancelled', { refunding: aed(50) }, 'Your refund is on its way'],
    ['delivered', { refunding: aed(10) }, 'Your refund is on its way'],
    ['cancelled', { status: 'refunded', refunded: aed(50) }, 'Refunded'],
    ['delivered', {}, 'Paid'],
    ['placed', { provider: 905, kind: 'instalments', label: 'Lendly' }, 'Lendly'],
    ['placed', { provider: 905, kind: 'cash', status: 'unpaid' }, 'Pay when you collect'],
  ])('that is %s with %j says "%s"', (status, payment, said) => {
    render(<OrderDetails order={order(status, payment)} />, {
      wrapper: createTestHost({ remote: 'account' }).Wrapper,
    });
    expect(screen.getByText(said, { selector: 'p' })).toBeVisible();
  });

  test('that may have been paid promises a refund, and a refusal closes the question', async () => {
    const { Wrapper, api, toasts } = createTestHost({ remote: 'account', customer });
    api.answer(cancelOrder, refusing(409, 'invalid_transition', 'This order has been packed'));
    render(<CancelOrder order={order('pending_payment', { status: 'unpaid' })} />, {
      wrapper: Wrapper,
    });
    await press('Cancel order');
    expect(screen.getByRole('dialog')).toHaveTextContent('Anything you paid will be refunded');
    await press('Yes, cancel it');
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
    expect(toasts).toEqual([{ type: 'danger', message: 'This order has been packed' }]);
  });
});
