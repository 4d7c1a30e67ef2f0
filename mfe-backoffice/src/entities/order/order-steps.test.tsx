import { retryPayment, setOrderStatus } from '@afiya/contracts/backoffice/orders';
import { fromFils } from '@afiya/contracts/common/amounts';
import { createTestHost } from '@afiya/platform/testing';
import { jest } from '@jest/globals';
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { sampleOrder } from '../../testing/sample-order';
import { AdvanceButton } from './advance-button';
import { PaymentProblemActions } from './payment-problem';

afterEach(() => jest.useRealTimers());

test('a second tap does not pack the order that slides under it, and packing can be undone', async () => {
  jest.useFakeTimers();
  const pass = (ms) => act(() => jest.advanceTimersByTimeAsync(ms));
  const { Wrapper, api, toasts } = createTestHost({ remote: 'backoffice' });
  api.answer(setOrderStatus, () => ({ data: sampleOrder() }));
  const buttons = ['A', 'B'].map((name) => (
    <AdvanceButton key={name} order={sampleOrder({ reference_number: name })} />
  ));
  render(<>{buttons}</>, { wrapper: Wrapper });
  const tap = (name) =>
    fireEvent.click(screen.getByRole('button', { name: `Mark packed: ${name}` }));
  const sent = () =>
    api.requests.map(({ path, body }: any) => `${path.split('/')[4]} ${body.status}`);

  tap('A');
  await pass(600);
  tap('B');
  await pass(600);
  expect(sent()).toEqual(['A packed']);

  toasts[0].action!.run();
  tap('B');
  await pass(0);
  expect(sent()).toEqual(['A packed', 'A placed', 'B packed']);
});

test('a retry that the provider refuses again says so', async () => {
  const { Wrapper, api, toasts } = createTestHost({ remote: 'backoffice' });
  const problem = {
    step: 'refund',
    amount: fromFils(2000),
    reason: 'Disputed',
    since: '',
    is_refused: true,
  } as const;
  api.answer(retryPayment, () => ({ data: sampleOrder({}, { payment_problem: problem }) }));
  render(<PaymentProblemActions reference="A" problem={problem} />, { wrapper: Wrapper });
  fireEvent.click(screen.getByRole('button', { name: 'Try again: A' }));
  await waitFor(() =>
    expect(toasts).toMatchObject([{ type: 'danger', message: 'It failed again: Disputed' }]),
  );
});
