import { createPlatform, PlatformContext } from '@afiya/platform/host';
import { jest } from '@jest/globals';
import { act, render, screen } from '@testing-library/react';
import { createMemoryRouter, RouterProvider } from 'react-router';
import { BrandLoader } from './brand-loader';

const wait = (ms: number) => act(() => jest.advanceTimersByTimeAsync(ms));
const loader = () => screen.queryByRole('progressbar', { name: 'Loading the page' });

function navigateTaking(ms: number) {
  const slow = {
    path: 'slow',
    element: null,
    loader: () => new Promise((done) => setTimeout(done, ms)),
  };
  const platform = createPlatform({ state: {} } as any);
  const element = (
    <PlatformContext value={platform}>
      <BrandLoader />
    </PlatformContext>
  );
  const router = createMemoryRouter([{ path: '/', element, children: [slow] }]);
  render(<RouterProvider router={router} />);
  expect(loader()).toBeNull();
  return act(async () => void router.navigate('/slow'));
}

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

test('the loader shows from 300 ms into a navigation until it ends', async () => {
  await navigateTaking(1000);
  await wait(299);
  expect(loader()).toBeNull();
  await wait(1);
  expect(loader()).not.toBeNull();
  await wait(700);
  expect(loader()).toBeNull();
});

test('a quicker navigation never shows it', async () => {
  await navigateTaking(250);
  for (let step = 0; step < 10; step += 1) {
    await wait(50);
    expect(loader()).toBeNull();
  }
});
