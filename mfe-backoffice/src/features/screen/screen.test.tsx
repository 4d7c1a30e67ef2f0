import { countNewOrders } from '@afiya/contracts/backoffice/new-orders';
import { createTestHost } from '@afiya/platform/testing';
import { jest } from '@jest/globals';
import { act, render, screen, within } from '@testing-library/react';
import { staff } from '../../testing/samples';
import { Screen } from './screen';
import { POLL_MS } from './use-new-orders';

function open(role: string, url: string) {
  const host = createTestHost({ remote: 'backoffice', url, customer: { ...staff, role } });
  render(<Screen title="A screen">Its content</Screen>, { wrapper: host.Wrapper });
  return host;
}

afterEach(() => jest.useRealTimers());

test.each([
  ['packer', '/admin/orders/AF-1', true],
  ['packer', '/admin/another-teams-screen', true],
  ['packer', '/admin/storefront/brand', false],
  ['manager', '/admin/storefront/brand', true],
  ['manager', '/admin/staff', false],
  ['owner', '/admin/staff', true],
])('a %s at %s is shown the content: %s', (role, url, isShown) => {
  open(role, url);
  expect(screen.getByRole('main')).toHaveTextContent(
    isShown ? 'Its content' : 'not part of your role',
  );
});

test("a packer's menu has only what they can open", () => {
  open('packer', '/admin');
  const tabs = within(screen.getByRole('navigation', { name: 'Main screens' })).getAllByRole(
    'link',
  );
  expect(tabs.map((tab) => tab.textContent)).toEqual(['Today', 'Orders']);
});

test.each([
  ['/admin/settings', 'Settings'],
  ['/admin/settings/delivery', 'Delivery'],
  ['/admin/sales', 'Reports'],
])('at %s the menu marks only %s', (url, label) => {
  open('manager', url);
  const marked = screen.getAllByRole('link', { current: 'page', hidden: true });
  expect(new Set(marked.map((link) => link.textContent))).toEqual(new Set([label]));
});

test('a new order is announced once, and counted in the title until the orders are opened', async () => {
  jest.useFakeTimers();
  const { api, toasts, router } = open('packer', '/admin/me');
  const now = '2027-01-01T08:00:00.000Z';
  const wait = (ms: number) => act(() => jest.advanceTimersByTimeAsync(ms));
  api.answer(countNewOrders, ({ path }) => ({
    data: path.includes('since')
      ? { now, count: 2, latest_at: '2027-01-01T08:00:05.000Z' }
      : { now, count: 0, latest_at: null },
  }));

  await wait(POLL_MS * 3);
  expect(toasts.map(({ message }) => message)).toEqual(['2 new orders to pack']);
  expect(document.title).toMatch(/^\(2\) A screen/);

  await act(() => router.navigate('/admin/orders'));
  expect(document.title).toMatch(/^A screen/);
});
