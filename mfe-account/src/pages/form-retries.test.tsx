import { addAddress, makeDefaultAddress } from '@afiya/contracts/account/addresses';
import { sendContactRequest } from '@afiya/contracts/account/contact';
import { requestStockAlert } from '@afiya/contracts/account/wishlist';
import { IDEMPOTENCY_HEADER } from '@afiya/contracts/common/idempotency-header';
import { ApiError } from '@afiya/platform';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StockAlertDialog } from '../features/wishlist/stock-alert-dialog';
import { customer } from '../testing/customer';
import { Page as Addresses } from './addresses/page';
import { Page as Contact } from './contact/page';

const address = {
  id: 4,
  country: 'United Arab Emirates',
  emirate: 'Dubai',
  area: 'Al Barsha',
  street: '12 Example Street',
  building: 'Palm Court',
  nearest_landmark: null,
  is_default: false,
};

async function press(...names: string[]) {
  for (const name of names) await userEvent.click(screen.getByRole('button', { name }));
}

beforeEach(() => sessionStorage.clear());

test.each([
  ['an address', <Addresses data={[]} />, addAddress, ['Add an address', 'Save address']],
  ['a contact request', <Contact />, sendContactRequest, ['Send message']],
  [
    'a stock alert',
    <StockAlertDialog variantId={1} name="Zinc" onClose={() => {}} />,
    requestStockAlert,
    ['Notify me'],
  ],
])(
  '%s whose answer was lost has the same key after a reload',
  async (_, page, endpoint, buttons) => {
    const keys = [];
    for (let loads = 0; loads < 2; loads += 1) {
      const { Wrapper, api } = createTestHost({ remote: 'account', customer });
      api.answer(endpoint, () => Promise.reject(new Error('offline')));
      const { unmount } = render(page, { wrapper: Wrapper });
      await press(...buttons);
      keys.push(api.requests[0].headers?.[IDEMPOTENCY_HEADER]);
      unmount();
    }
    expect(keys).toEqual([expect.any(String), keys[0]]);
  },
);

test('an address that an earlier try saved is shown with the refusal of another', async () => {
  const { Wrapper, api } = createTestHost({ remote: 'account', customer });
  const refusal = {
    code: 'idempotency_conflict',
    message: 'It went through',
    first_answer: { data: [address] },
  };
  api.answer(addAddress, () => Promise.reject(new ApiError(409, refusal)));
  render(<Addresses data={[]} />, { wrapper: Wrapper });
  await press('Add an address', 'Save address');
  expect(screen.getByRole('alert')).toHaveTextContent('It went through');
  expect(screen.getByRole('group', { name: 'Palm Court' })).toBeInTheDocument();
});

test('"Set as default" sends nothing of the address, which may be out of date', async () => {
  const { Wrapper, api } = createTestHost({ remote: 'account', customer });
  api.answer(makeDefaultAddress, () => ({
    data: [{ ...address, building: 'Edited', is_default: true }],
  }));
  render(<Addresses data={[address]} />, { wrapper: Wrapper });
  await press('Set as default');
  expect(api.requests).toMatchObject([{ path: '/api/addresses/4/default', body: undefined }]);
  expect(screen.getByRole('group', { name: 'Edited' })).toBeInTheDocument();
});
