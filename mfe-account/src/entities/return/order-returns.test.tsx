import { requestReturn } from '@afiya/contracts/cart-checkout/order';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { fill, press, refusing } from '../../testing/pages';
import { sampleItem, sampleOrder } from '../../testing/purchases';
import { OrderReturns } from './order-returns';

const items = ['Zinc', 'Iron', 'Kelp'].map((name, at) => ({
  ...sampleItem(at + 1, name),
  line_id: at + 1,
}));

function show(more) {
  const test = createTestHost({ remote: 'account' });
  const order = { reference_number: 'AF-1', token: 'secret', items, ...more };
  render(<OrderReturns order={order} />, { wrapper: test.Wrapper });
  return test;
}

test('a guest asks by line and quantity, and a second try carries the same key', async () => {
  const { api } = show({ returnable: { until: '2027-02-14', quantities: [3, 0, 1] } });
  const none = 'Please choose what to return';
  api.answer(requestReturn, refusing(422, 'invalid', none, { lines: [none] }));
  await press('Return items', 'Send request');
  expect(await screen.findByText(none)).toBeVisible();
  expect(screen.queryByLabelText('Iron')).toBeNull();

  api.answer(requestReturn, () => ({ data: sampleOrder('AF-1', 'delivered') }));
  await userEvent.click(screen.getByLabelText('Zinc'));
  await fill({ 'Why are you returning it?': 'Broken seal' });
  await press('Increase quantity', 'Send request');
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  const [first, second] = api.requests;
  expect(second.body).toEqual({
    token: 'secret',
    lines: [{ variant_id: 1, quantity: 2 }],
    reason: 'Broken seal',
  });
  expect(Object.values(second.headers)).toEqual([expect.stringMatching(/.{16}/)]);
  expect(second.headers).toEqual(first.headers);
});

test("after the window, returns still show the shop's reply and their outcome", () => {
  const one = {
    requested_at: '2027-02-01T08:00:00Z',
    lines: [{ line_id: 2, quantity: 1 }],
    reason: 'Leaks',
    reply: '',
  };
  show({
    returns: [
      {
        ...one,
        id: 1,
        status: 'refunded',
        status_label: 'Return refunded',
        reply: 'Sorry!',
        refunded: { amount: 105 },
      },
      {
        ...one,
        id: 2,
        status: 'replaced',
        status_label: 'Replacement ordered',
        replacement: 'AF-2',
      },
    ],
  });
  expect(screen.getByText('Sorry!')).toBeVisible();
  expect(screen.getByText(/Refund: AED.105.00/)).toBeVisible();
  expect(screen.getByRole('link', { name: 'AF-2' })).toBeVisible();
  expect(screen.queryByRole('button')).toBeNull();
});
