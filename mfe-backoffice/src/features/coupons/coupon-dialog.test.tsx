import { checkCoupon, createCoupon, type ManagedCoupon } from '@afiya/contracts/backoffice/coupons';
import { fromFils } from '@afiya/contracts/common/amounts';
import { ApiError } from '@afiya/platform';
import { createTestHost } from '@afiya/platform/testing';
import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { CouponDialog } from './coupon-dialog';

const coupon = {
  ...{ code: 'EID', percent_off: null, amount_off: fromFils(2500), min_total: null },
  ...{ starts_on: null, ends_on: '2026-04-30', max_uses: null, uses: 0 },
  ...{ featured: false, state: 'expired' },
} as ManagedCoupon;

const options = { brands: [{ slug: 'nahaar', name: 'Nahaar' }], categories: [] };

function open() {
  const { Wrapper, api } = createTestHost({ remote: 'backoffice' });
  render(<CouponDialog options={options} coupon={coupon} onClose={() => undefined} />, {
    wrapper: Wrapper,
  });
  api.answer(checkCoupon, () => ({ data: { remarks: [] } }));
  return () => api.requests.filter(({ method }) => method === 'PUT');
}

const save = () => userEvent.click(screen.getByRole('button', { name: 'Save' }));

test('an amount does not become a percentage when the kind changes', async () => {
  const requests = open();
  await userEvent.selectOptions(screen.getByLabelText('Takes off'), 'A percentage');
  expect(screen.getByLabelText('Percent off')).toHaveValue('');
  await save();
  expect(screen.getByRole('alert')).toHaveTextContent('Say how much');
  expect(requests()).toEqual([]);
});

test('a last day that does not exist is not saved as no last day', async () => {
  const requests = open();
  const lastDay = screen.getByLabelText(/Last day/);
  // What a browser makes of 31 April.
  fireEvent.change(lastDay, { target: { value: '' } });
  Object.defineProperty(lastDay, 'validity', { value: { badInput: true } });
  await save();
  expect(lastDay).toHaveAccessibleDescription(/Enter a real day/);
  expect(requests()).toEqual([]);
});

test('a new code has a key, and is told what an earlier try made', async () => {
  const { Wrapper, api } = createTestHost({ remote: 'backoffice' });
  const conflict = { code: 'idempotency_conflict', message: '', first_answer: { data: coupon } };
  api.answer(createCoupon, () => Promise.reject(new ApiError(409, conflict)));
  api.answer(checkCoupon, () => ({ data: { remarks: [] } }));
  render(<CouponDialog options={options} onClose={() => undefined} />, { wrapper: Wrapper });
  await userEvent.type(screen.getByLabelText('Code'), 'EID2');
  await userEvent.type(screen.getByLabelText('Percent off'), '10');
  await userEvent.click(screen.getByRole('button', { name: 'Create code' }));
  expect(await screen.findByRole('alert')).toHaveTextContent('created EID as it was typed then');
  expect(
    Object.values(api.requests.find(({ path }) => path === createCoupon.path)?.headers ?? {}),
  ).toHaveLength(1);
});

test('some products means at least one, and overlaps are told before saving', async () => {
  const { Wrapper, api } = createTestHost({ remote: 'backoffice' });
  api.answer(checkCoupon, () => ({ data: { remarks: ['It overlaps with White Friday'] } }));
  render(<CouponDialog options={options} coupon={coupon} onClose={() => undefined} />, {
    wrapper: Wrapper,
  });
  await userEvent.selectOptions(screen.getByLabelText('Covers'), 'some');
  await save();
  expect(screen.getByLabelText('Covers')).toHaveAccessibleDescription(/Choose at least one/);
  await userEvent.click(screen.getByLabelText('Nahaar'));
  expect(await screen.findByText('It overlaps with White Friday')).toBeVisible();
  expect(api.requests.map(({ method }) => method)).not.toContain('PUT');
});
