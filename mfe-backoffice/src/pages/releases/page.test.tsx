import { listReleases } from '@afiya/contracts/releases/endpoints';
import { listReleaseErrors, listReleaseVitals } from '@afiya/contracts/releases/monitoring';
import { createTestHost } from '@afiya/platform/testing';
import { act, render, screen } from '@testing-library/react';
import { loader } from './loader';
import { Page } from './page';

const AT = '2027-03-01T06:00:00Z';
const release = '0a1b2c3d4e5f6a7b';

async function openScreen(vitals: () => any) {
  const { Wrapper, api, open } = createTestHost({ remote: 'backoffice' });
  const counts = { views: 90, server_errors: 0, browser_errors: 7 };
  const releases = [{ release, published_at: AT, published_by: 'operator', ...counts }];
  const error = { release, stack: 'at src/page.tsx:12:5', route: '/points', count: 1 };
  api.answer(listReleases, () => ({
    data: [{ remote: 'points', live: release, canary: null, releases }],
  }));
  api.answer(listReleaseVitals, vitals);
  api.answer(listReleaseErrors, () => ({
    data: [...'ABCDEFG'].map((name) => ({
      ...error,
      message: `<b>${name}</b>`,
      first_seen_at: AT,
      last_seen_at: AT,
    })),
  }));
  render(null, { wrapper: Wrapper });
  await act(() => open('/admin/releases', { loader, Page }));
  return screen.getByRole('main');
}

test("it rates a release's vitals, and shows its commonest errors as text", async () => {
  const [lcp, cls] = [2600, 0.02].map((p75) => ({ p75, samples: 40 }));
  const main = await openScreen(() => ({
    data: [{ remote: 'points', release, lcp, inp: null, cls }],
  }));

  expect(screen.getAllByRole('definition').map((one) => one.textContent)).toEqual([
    '2.6 s Needs work',
    'Not measured',
    '0.02 Good',
  ]);
  expect(main).toHaveTextContent(/1 × <b>A<\/b>Last seen .* on \/pointsat src\/page.tsx:12:5/);
  expect(main).toHaveTextContent('afiya release errors points lists 2 more');
});

test('a release can be rolled back while its reports cannot be loaded', async () => {
  const main = await openScreen(() => {
    throw new Error('Down');
  });
  expect(main).toHaveTextContent('could not be loaded');
  expect(screen.getByRole('button', { name: 'Roll back points' })).toBeEnabled();
});
