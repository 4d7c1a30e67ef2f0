import { login } from '@afiya/contracts/account/authentication';
import { register } from '@afiya/contracts/account/customer';
import { sessionSlice, signedOut } from '@afiya/contracts/shell/session';
import { ApiError } from '@afiya/platform';
import { createTestHost } from '@afiya/platform/testing';
import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { customer } from '../testing/customer';
import { Page as Addresses } from './addresses/page';
import { Page as ForgotPassword } from './forgot-password/page';
import { Page as Login } from './login/page';
import { Page as Profile } from './profile/page';
import { Page as Register } from './register/page';

const field = (label: string) => screen.getByLabelText(label);
const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));

test('an error goes when its field is corrected, and the focus stays there', async () => {
  const { Wrapper, api } = createTestHost({ remote: 'account' });
  const errors = {
    first_name: ['Needed'],
    email: ['Needed'],
    confirm_password: ['Passwords do not match'],
  };
  api.answer(register, () =>
    Promise.reject(new ApiError(422, { code: 'invalid_input', message: 'Needed', errors })),
  );
  render(<Register />, { wrapper: Wrapper });
  await press('Create account');

  await userEvent.type(field('Email'), 'a@example.com');
  expect(field('Email')).not.toHaveAttribute('aria-invalid');
  expect(field('Email')).toHaveFocus();
  expect(field('First name')).toHaveAttribute('aria-invalid');
  await userEvent.type(field('Password'), 'x');
  expect(screen.queryByText('Passwords do not match')).toBeNull();
});

test('a refusal of the whole form goes with the next edit', async () => {
  const { Wrapper, api } = createTestHost({ remote: 'account' });
  api.answer(login, () =>
    Promise.reject(new ApiError(401, { code: 'invalid_credentials', message: 'Incorrect' })),
  );
  render(<Login />, { wrapper: Wrapper });
  await press('Sign in');
  expect(screen.getByRole('alert')).toHaveTextContent('Incorrect');
  await userEvent.type(field('Password'), 'x');
  expect(screen.queryByRole('alert')).toBeNull();
});

test('"Forgot your password?" keeps the address, and not in the URL', async () => {
  const { Wrapper, router } = createTestHost({ remote: 'account' });
  const { rerender } = render(<Login />, { wrapper: Wrapper });
  await userEvent.type(field('Email'), 'a@example.com');
  await userEvent.click(screen.getByRole('link', { name: 'Forgot your password?' }));
  rerender(<ForgotPassword />);
  expect(field('Email')).toHaveValue('a@example.com');
  expect(router.state.location).toMatchObject({ pathname: '/forgot-password', search: '' });
});

describe('after a lapsed session', () => {
  function lapsing(page) {
    const { Wrapper, write, emit } = createTestHost({ remote: 'account', customer });
    const { rerender } = render(page, { wrapper: Wrapper });
    return function comeBackAs(next) {
      act(() => {
        write(sessionSlice, { customer: null });
        emit(signedOut, {});
      });
      rerender(<Login />);
      act(() => write(sessionSlice, { customer: next }));
      rerender(page);
    };
  }

  test('a half-typed address comes back in its dialog', async () => {
    const comeBackAs = lapsing(<Addresses data={[]} />);
    await press('Add an address');
    await userEvent.selectOptions(field('Emirate'), 'Sharjah');
    await userEvent.type(field('Area'), 'Al Majaz');
    comeBackAs(customer);
    expect([field('Emirate').value, field('Area').value]).toEqual(['Sharjah', 'Al Majaz']);
  });

  test('a password does not', async () => {
    const comeBackAs = lapsing(<Profile data={customer} />);
    await press('Change email');
    await userEvent.type(field('New email'), 'b@example.com');
    await userEvent.type(field('Current password'), 'secret');
    comeBackAs(customer);
    expect([field('New email').value, field('Current password').value]).toEqual([
      'b@example.com',
      '',
    ]);
  });

  test.each([
    [customer.id, 'Tester'],
    [customer.id + 1, 'Test'],
  ])('customer %i finds "%s" in the profile', async (id, shown) => {
    const comeBackAs = lapsing(<Profile data={customer} />);
    await userEvent.type(field('First name'), 'er');
    comeBackAs({ ...customer, id });
    expect(field('First name')).toHaveValue(shown);
  });
});
