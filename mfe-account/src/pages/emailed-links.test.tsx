import { checkLink } from '@afiya/contracts/account/authentication';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import { loadLinkState } from '../features/sign-in/link-state';
import { refusing } from '../testing/pages';
import { Page as ConfirmEmail } from './confirm-email/page';
import { Page as Login } from './login/page';
import { Page as ResetPassword } from './reset-password/page';

const SPENT = 'This link has expired or has already been used';

async function openLink(Page, answer) {
  const { Wrapper, api, host } = createTestHost({ remote: 'account', url: '/?token=secret' });
  api.answer(checkLink, answer);
  const data = await loadLinkState({ host, url: new URL('https://shop.example/?token=secret') });
  render(<Page data={data} />, { wrapper: Wrapper });
}

test.each(Object.entries({ ResetPassword, ConfirmEmail, Login }))(
  '%s says once that its link is spent, and asks for nothing',
  async (_, Page) => {
    await openLink(Page, refusing(422, 'invalid_link', SPENT));
    expect(await screen.findAllByText(SPENT)).toHaveLength(1);
    expect(screen.queryByRole('button')).toBeNull();
  },
);

test("a new address's link, opened signed out, leads to signing in and back", async () => {
  await openLink(ConfirmEmail, refusing(403, 'sign_in_first', 'To finish, sign in'));
  expect(screen.queryByRole('button')).toBeNull();
  expect(screen.getByRole('link', { name: 'Sign in to finish' })).toHaveAttribute(
    'href',
    `/login?return_to=${encodeURIComponent('/confirm-email?token=secret')}`,
  );
});

test.each([true, false])(
  'a new password is spoken of only if one will be needed: %s',
  async (clears) => {
    await openLink(ConfirmEmail, () => ({ purpose: 'confirm', clears_password: clears }));
    expect(screen.queryByText(/To keep your password/) !== null).toBe(clears);
  },
);
