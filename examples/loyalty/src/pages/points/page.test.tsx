import { ApiError } from '@afiya/platform';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { getAccount, redeem } from '../../entities/points/endpoints';
import { ACCOUNT, CODE, CUSTOMER } from '../../testing/sample-account';
import { loader } from './loader';
import { Page } from './page';

const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));

test('a reward within reach is redeemed, and a second try has the key of the first', async () => {
  const { api, open, Wrapper } = createTestHost({ remote: 'loyalty', customer: CUSTOMER });
  let account = ACCOUNT;
  api.answer(getAccount, () => account);
  await open('/account/points', { loader, Page });
  render(<Wrapper>{null}</Wrapper>);
  expect(screen.getByText('130 to go')).toBeVisible();

  const timeout = new ApiError(504, { code: 'service_timeout', message: 'No answer' });
  api.answer(redeem, () => Promise.reject(timeout));
  await press('Redeem AED 5 off');
  await press('Spend 100 points');
  expect(await screen.findByRole('alert')).toHaveTextContent('No answer');

  api.answer(redeem, () => (account = { ...ACCOUNT, balance: 20, codes: [CODE] }));
  await press('Spend 100 points');
  expect(await screen.findByText(CODE.code)).toBeVisible();
  const [first, second] = api.requests.filter(({ method }) => method === 'POST');
  expect(first?.headers).toHaveProperty('idempotency-key');
  expect(second?.headers).toEqual(first?.headers);
});
