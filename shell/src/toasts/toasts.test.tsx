import { createPlatform, PlatformContext } from '@afiya/platform/host';
import { jest } from '@jest/globals';
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { MemoryRouter } from 'react-router';
import { createToaster } from './toaster';
import { Toasts } from './toasts';

function setUp() {
  const toast = createToaster(() => platform.hostFor('shell').store);
  const platform = createPlatform({ state: {}, toast } as any);
  render(
    <PlatformContext value={platform}>
      <MemoryRouter>
        <Toasts />
      </MemoryRouter>
    </PlatformContext>,
  );
  return (options) => act(() => void toast.show({ message: 'Saved', ...options }));
}

const wait = (ms: number) => act(() => void jest.advanceTimersByTime(ms));
const card = () => document.querySelector('[data-type]');

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

test('a toast shows bottom right, with an icon, for 10 seconds', () => {
  setUp()({});
  expect(card()).toHaveAttribute('data-type', 'theme');
  expect(card()!.parentElement).toHaveAttribute('data-position', 'bottom-right');
  expect(card()!.firstElementChild!.tagName).toBe('svg');

  wait(9999);
  expect(card()).toHaveTextContent('Saved');
  wait(1);
  expect(card()).toBeNull();
});

test.each([
  ['theme', 'status'],
  ['success', 'status'],
  ['info', 'status'],
  ['warning', 'status'],
  ['danger', 'alert'],
  ['of-a-newer-platform', 'status'],
])('a %s toast is a %s', (type, role) => {
  setUp()({ type });
  expect(card()).toHaveAttribute('role', role);
});

test('hovering pauses the time, which then goes on from where it was', () => {
  setUp()({});
  wait(6000);
  fireEvent.pointerEnter(card()!);
  wait(60_000);
  fireEvent.pointerLeave(card()!);
  wait(3999);
  expect(card()).not.toBeNull();
  wait(1);
  expect(card()).toBeNull();
});

test('pausing, the icon and the close button can be switched off, and the time and place chosen', () => {
  setUp()({
    pauseOnHover: false,
    icon: false,
    closeButton: false,
    timeout: 500,
    position: 'top-left',
  });
  expect(card()!.querySelector('svg, button')).toBeNull();
  expect(card()!.parentElement).toHaveAttribute('data-position', 'top-left');
  fireEvent.pointerEnter(card()!);
  wait(500);
  expect(card()).toBeNull();
});

test('a persistent toast stays until it is closed', () => {
  setUp()({ persistent: true });
  wait(600_000);
  fireEvent.click(screen.getByLabelText('Dismiss'));
  expect(card()).toBeNull();
});

test('an action runs and closes its toast, and a link leads where it says', () => {
  const run = jest.fn();
  setUp()({ action: { label: 'Undo', run }, link: { label: 'View', to: '/wishlist' } });
  expect(screen.getByText('View')).toHaveAttribute('href', '/wishlist');
  fireEvent.click(screen.getByText('Undo'));
  expect(run).toHaveBeenCalledTimes(1);
  expect(card()).toBeNull();
});

test('a repeated message does not stack, and at most four show', () => {
  const show = setUp();
  show({ message: 'kept', persistent: true });
  for (const message of ['a', 'b', 'b', 'c', 'd']) show({ message });
  const shown = [...document.querySelectorAll('[data-type]')].map((each) => each.textContent);
  expect(shown).toEqual(['kept', 'b', 'c', 'd']);
});

test('toasts move into an open dialog, outside which nothing can be used, and back', async () => {
  setUp()({ persistent: true });
  const dialog = document.body.appendChild(document.createElement('dialog'));
  dialog.showModal();
  await waitFor(() => expect(dialog).toContainElement(card() as HTMLElement));
  dialog.remove();
  await waitFor(() => expect(card()).toHaveTextContent('Saved'));
});
