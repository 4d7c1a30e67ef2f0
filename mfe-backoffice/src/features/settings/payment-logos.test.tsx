import { setPaymentLogo } from '@afiya/contracts/backoffice/payment-methods';
import { createTestHost } from '@afiya/platform/testing';
import { jest } from '@jest/globals';
import { render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { PaymentLogos } from './payment-logos';

const method = {
  slug: 'lendly',
  name: 'Lendly',
  label: 'Lendly',
  kind: 'instalments',
  is_offered: true,
  logo_url: '/media/old.webp',
} as const;

function open(status, response) {
  jest.spyOn(XMLHttpRequest.prototype, 'send').mockImplementation(function (this: XMLHttpRequest) {
    Object.defineProperties(this, { status: { value: status }, response: { value: response } });
    this.dispatchEvent(new Event('load'));
  });
  const { api, Wrapper } = createTestHost({ remote: 'backoffice' });
  api.answer(setPaymentLogo, () => ({ data: method }));
  render(<PaymentLogos methods={[method]} />, { wrapper: Wrapper });
  return api;
}
const choose = () =>
  userEvent.upload(
    document.querySelector('input'),
    new File(['x'], 'logo.png', { type: 'image/png' }),
  );

afterEach(() => jest.restoreAllMocks());

test('a logo is uploaded and set, and can be removed', async () => {
  const { requests } = open(200, { url: '/media/new.webp' });
  await choose();
  await userEvent.click(screen.getByRole('button', { name: "Remove Lendly's logo" }));
  await waitFor(() =>
    expect(requests.map(({ body }) => body.logo_url)).toEqual(['/media/new.webp', null]),
  );
});

test('a file that is refused says why, and the old logo stays', async () => {
  const { requests } = open(422, { code: 'not_a_picture', message: 'This is not a picture' });
  await choose();
  expect(await screen.findByRole('alert')).toHaveTextContent('This is not a picture');
  expect(requests).toEqual([]);
});
