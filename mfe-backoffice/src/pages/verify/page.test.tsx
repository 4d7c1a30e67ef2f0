import { getMembership, giveCode } from '@afiya/contracts/backoffice/membership';
import { createTestHost } from '@afiya/platform/testing';
import { act, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { staff } from '../../testing/samples';
import { loader } from './loader';
import { Page } from './page';

const membership = (due: string | null) => ({
  data: {
    ...{ role: 'owner', order_emails: false, has_password: true },
    second_factor: { is_on: true, is_required: false, due, recovery_codes_left: 10 },
  },
});

async function typeCode(returnTo: string) {
  const host = createTestHost({ remote: 'backoffice', customer: staff });
  host.api.answer(getMembership, () => membership('code'));
  render(null, { wrapper: host.Wrapper });
  const url = `/admin/verify?return_to=${encodeURIComponent(returnTo)}`;
  await act(() => host.open(url, { loader, Page }));
  await userEvent.type(screen.getByLabelText('Code from your app'), '123456');
  return host;
}

test.each([
  ['/admin/orders', '/admin/orders'],
  ['//elsewhere.example/x', '/admin'],
  ['/\\elsewhere.example/x', '/admin'],
])('after the code, %s leads to %s', async (returnTo, path) => {
  const { api, router } = await typeCode(returnTo);
  api.answer(giveCode, () => membership(null));
  await userEvent.keyboard('{Enter}');
  await waitFor(() => expect(router.state.location.pathname).toBe(path));
});

test('a code is not stored with the unsaved work when no answer comes', async () => {
  const { api } = await typeCode('/admin');
  api.answer(giveCode, () => Promise.reject(new Error('Offline')));
  await userEvent.keyboard('{Enter}');
  await screen.findByRole('alert');
  expect(JSON.stringify({ ...localStorage, ...sessionStorage })).not.toContain('123456');
});
