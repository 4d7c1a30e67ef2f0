import { createPlatform, PlatformContext } from '@afiya/platform/host';
import { render, screen } from '@testing-library/react';
import { MemoryRouter } from 'react-router';
import { Wordmark } from './wordmark';

function show(settings: object) {
  const platform = createPlatform({
    state: { settings: { shop_name: 'Noor', ...settings } },
  } as any);
  render(
    <PlatformContext value={platform}>
      <MemoryRouter>
        <Wordmark />
      </MemoryRouter>
    </PlatformContext>,
  );
  return screen.getByRole('link', { name: 'Noor' });
}

test('a shop with no logo shows only its name', () => {
  expect(show({}).querySelector('svg,img')).toBeNull();
});

test('the demo shows its mark', () => {
  expect(show({ has_demo_mark: true }).querySelector('svg')).not.toBeNull();
});

test("a logo takes the name's place, in a box that is sized before it loads", () => {
  const link = show({ logo_url: '/media/a1.webp' });
  expect(link.textContent).toBe('');
  expect(link.querySelector('img[width][height]')?.getAttribute('src')).toBe(
    '/media/a1.webp?w=480',
  );
});
