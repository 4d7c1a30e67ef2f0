import { brandDefaults } from '@afiya/contracts/backoffice/brand';
import { updateSettings } from '@afiya/contracts/backoffice/settings';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { BrandForm } from './brand-form';

const LOGO = '/media/0123456789abcdef01234567.webp';

function open() {
  const { api, Wrapper } = createTestHost({ remote: 'backoffice' });
  api.answer(updateSettings, () => ({ data: [] }));
  render(<BrandForm stored={{ ...brandDefaults, shop_name: 'My shop', logo_url: LOGO }} />, {
    wrapper: Wrapper,
  });
  return () => api.requests.map(({ body }) => body);
}

async function enterColour(text: string) {
  await userEvent.clear(screen.getByLabelText('Main colour'));
  await userEvent.paste(text);
}

test('only what changed is sent, with a colour as it may be pasted', async () => {
  const sent = open();
  await enterColour(' A1F ');
  await userEvent.click(screen.getByRole('radio', { name: 'Modern' }));
  await userEvent.click(screen.getByRole('button', { name: 'Remove the logo' }));
  await userEvent.click(screen.getByRole('button', { name: 'Save' }));
  expect(sent()).toEqual([{ theme_primary: '#aa11ff', theme_fonts: 'modern', logo_url: '' }]);
});

test('a pale colour is explained, and a half-typed one leaves the swatch as it was', async () => {
  open();
  await enterColour('#ffe0e0');
  expect(screen.getByText(/too pale for text/)).toBeVisible();
  await enterColour('#12');
  expect(screen.getByLabelText('Pick the main colour')).toHaveValue(brandDefaults.theme_primary);
});
