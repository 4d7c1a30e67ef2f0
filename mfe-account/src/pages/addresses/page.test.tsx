import {
  addAddress,
  listAddresses,
  makeDefaultAddress,
  removeAddress,
  updateAddress,
} from '@afiya/contracts/account/addresses';
import { createTestHost } from '@afiya/platform/testing';
import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { customer } from '../../testing/customer';
import { button, fill, press, show } from '../../testing/pages';
import { loader as loadAddresses } from './loader';
import { Page as Addresses } from './page';

const place = {
  country: '',
  emirate: 'Dubai',
  area: 'Al Barsha',
  street: '12 Example Street',
  nearest_landmark: null,
};
const home = { ...place, id: 1, building: 'Home Villa', is_default: true };
const work = { ...place, id: 2, building: 'Work Tower', is_default: false };
const cards = () => screen.getAllByRole('listitem').map((card) => card.textContent);
const pressOn = (building, name) =>
  userEvent.click(
    within(screen.getByRole('group', { name: building })).getByRole('button', { name }),
  );

async function openBook(...data) {
  const shop = createTestHost({ remote: 'account', customer });
  shop.api.answer(listAddresses, () => ({ data }));
  await show(shop, '/account/addresses', { loader: loadAddresses, Page: Addresses });
  return shop.api;
}

test('takes a first address, and the focus stays in the page', async () => {
  const api = await openBook();
  api.answer(addAddress, () => ({ data: [home] }));
  await press('Add an address');
  await userEvent.selectOptions(screen.getByLabelText('Emirate'), 'Dubai');
  await fill({ Area: home.area, Address: home.street, Building: home.building });
  await press('Save address');
  expect(api.requests.at(-1).body).toMatchObject({ emirate: 'Dubai', building: 'Home Villa' });
  expect(screen.queryByRole('dialog')).toBeNull();
  await waitFor(() => expect(screen.getByRole('main')).toHaveFocus());
});

test('shows a new default first', async () => {
  const api = await openBook(home, work);
  api.answer(makeDefaultAddress, () => ({
    data: [
      { ...work, is_default: true },
      { ...home, is_default: false },
    ],
  }));
  await press('Set as default');
  expect(cards()[0]).toMatch(/Work Tower.*Default/);
});

test('keeps an edit, and shows the default that follows a removal', async () => {
  const api = await openBook(home, work);
  const edited = { ...work, nearest_landmark: 'The blue mosque' };
  api.answer(updateAddress, () => ({ data: [home, edited] }));
  api.answer(removeAddress, () => ({ data: [{ ...edited, is_default: true }] }));
  await pressOn('Work Tower', 'Edit');
  await userEvent.click(screen.getByLabelText(/^Nearest landmark/));
  await userEvent.paste('The blue mosque');
  await userEvent.click(button('Save address'));
  await pressOn('Home Villa', 'Remove');
  await press('Remove address');

  expect(api.requests.slice(1)).toMatchObject([
    { method: 'PUT', path: '/api/addresses/2', body: { nearest_landmark: 'The blue mosque' } },
    { method: 'DELETE', path: '/api/addresses/1' },
  ]);
  expect(cards()).toEqual([expect.stringMatching(/Work Tower.*The blue mosque.*Default/)]);
  await waitFor(() => expect(screen.getByRole('main')).toHaveFocus());
});
