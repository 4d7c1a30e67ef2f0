import { refundOrder } from '@afiya/contracts/backoffice/orders';
import { fromFils } from '@afiya/contracts/common/amounts';
import { findFirstAnswer } from '@afiya/contracts/common/idempotency';
import { ApiError } from '@afiya/platform';
import { createTestHost } from '@afiya/platform/testing';
import { cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { sampleOrder } from '../../testing/sample-order';
import { RefundDialog } from './refund-dialog';

const refundOf = (fils, done) => ({
  refunds: [{ amount: fromFils(fils), reason: 'Late', at: '', done }],
});

async function open(order) {
  const host = createTestHost({ remote: 'backoffice' });
  render(<RefundDialog order={order} onClose={() => {}} />, { wrapper: host.Wrapper });
  await userEvent.type(screen.getByLabelText('Reason'), 'Late');
  return host;
}
const press = (name) => userEvent.click(screen.getByRole('button', { name }));

test('a refund that is changed after a lost answer says which one went through', async () => {
  const { api, toasts } = await open(sampleOrder());
  api.answer(refundOrder, ({ headers }) => {
    if (api.requests.length === 1) throw new Error('lost');
    expect(headers).toEqual(api.requests[0].headers);
    const first_answer = { data: sampleOrder({}, refundOf(1000, true)) };
    throw new ApiError(409, { code: 'idempotency_conflict', message: 'No', first_answer });
  });
  await userEvent.type(screen.getByLabelText('Or an amount (AED)'), '10');
  await press('Refund AED 10.00');
  await screen.findByText(/could not reach/);
  await userEvent.type(screen.getByLabelText('Or an amount (AED)'), '0');
  await press('Refund AED 100.00');

  expect(await screen.findByText(/earlier refund of AED 10.00 went through/)).toBeVisible();
  expect(toasts).toEqual([]);
});

test('the same refund after a reload is not passed off as a second one', async () => {
  const lost = await open(sampleOrder());
  lost.api.answer(refundOrder, () => Promise.reject(new Error('lost')));
  await userEvent.type(screen.getByLabelText('Or an amount (AED)'), '10');
  await press('Refund AED 10.00');
  await screen.findByText(/could not reach/);
  cleanup();

  const refunded = { data: sampleOrder({}, refundOf(1000, true)) };
  const { api, toasts } = await open(refunded.data);
  api.answer(findFirstAnswer, () => ({ data: refunded }));
  api.answer(refundOrder, () => refunded);
  fireEvent.change(screen.getByLabelText('Or an amount (AED)'), { target: { value: '10' } });
  await press('Refund AED 10.00');
  expect(await screen.findByText(/earlier refund of AED 10.00 went through/)).toBeVisible();
  expect(toasts).toEqual([]);

  await press('Refund AED 10.00');
  await waitFor(() => expect(toasts).toHaveLength(1));
  expect(api.requests.at(-1).headers).not.toEqual(lost.api.requests[0].headers);
});

test('refunding every item before dispatch takes the fee too, and says that the order ends', async () => {
  const { api, toasts } = await open(sampleOrder());
  api.answer(refundOrder, () => ({
    data: sampleOrder({ status: 'cancelled', cancellation: 'Refunded.' }, refundOf(11_500, false)),
  }));
  await userEvent.selectOptions(screen.getByLabelText('Units of Zinc'), '2');
  expect(screen.getByText(/the order will be cancelled/)).toBeVisible();
  await press('Refund AED 115.00');

  expect(api.requests[0].body).toMatchObject({ delivery: true });
  await waitFor(() =>
    expect(toasts[0]?.message).toMatch(/115.00 is on its way back, and the order is cancelled/),
  );
});

test('items are worth no more than is left', async () => {
  await open(sampleOrder({ status: 'delivered' }, { refundable: fromFils(4000) }));
  await userEvent.selectOptions(screen.getByLabelText('Units of Zinc'), '1');
  expect(screen.getByRole('button', { name: 'Refund AED 40.00' })).toBeVisible();
});
