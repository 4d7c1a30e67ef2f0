import { jest } from '@jest/globals';
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { redirect } from 'react-router';
import { ApiError } from '../api/api-error';
import { createTestHost } from '../testing/test-host';
import { Form, useFormFeedback } from './form';

function SignUp(props) {
  const feedback = useFormFeedback('join');
  return (
    <Form action="join" {...props}>
      <input aria-label="Name" name="name" defaultValue={feedback?.values.name} />
      <p role="alert">{feedback?.errors.name}</p>
      <button name="plan" value="gold">
        Join
      </button>
    </Form>
  );
}

const hostFor = (join) => createTestHost({ remote: 'club', actions: { join } });

test('with scripts, a form runs its action in place, and shows what came back', async () => {
  const posts = [];
  const onDone = jest.fn();
  const { Wrapper } = hostFor(({ form }) => {
    posts.push(String(form));
    return form.get('name') ? undefined : { errors: { name: 'Enter a name' } };
  });
  render(<SignUp onDone={onDone} />, { wrapper: Wrapper });
  await userEvent.click(screen.getByRole('button'));
  expect([screen.getByRole('alert').textContent, onDone.mock.calls]).toEqual(['Enter a name', []]);

  await userEvent.type(screen.getByLabelText('Name'), 'Noura{Enter}');
  expect(screen.getByLabelText('Name')).toHaveValue('');
  expect(posts.at(-1)).toBe('_action=club%3Ajoin&name=Noura&plan=gold');
  expect([screen.getByRole('alert').textContent, onDone.mock.calls]).toEqual(['', [[]]]);
});

test("a handler that prevents the default takes the action's place", async () => {
  const join = jest.fn();
  render(<SignUp onSubmit={(event) => event.preventDefault()} />, {
    wrapper: hostFor(join).Wrapper,
  });
  await userEvent.click(screen.getByRole('button'));
  expect(join).not.toHaveBeenCalled();
});

const throwing = (error) => () => Promise.reject(error);
const refusal = new ApiError(409, {
  code: 'taken',
  message: 'Taken',
  errors: { name: ['Choose another'] },
});

test.each([
  ['returns nothing', () => {}, { location: '/' }],
  ['redirects', () => redirect('/welcome?a=1'), { location: '/welcome?a=1' }],
  [
    'throws a redirect',
    throwing(redirect('https://pay.example.com/')),
    { location: 'https://pay.example.com/' },
  ],
  ['redirects to a script', () => redirect('javascript:alert(1)'), { status: 500 }],
  [
    'returns a message',
    () => ({ message: 'Check it' }),
    { status: 200, feedback: { message: 'Check it' } },
  ],
  [
    'is refused',
    throwing(refusal),
    { status: 409, feedback: { errors: { name: 'Choose another' } } },
  ],
  [
    'fails',
    throwing(new Error('Secret')),
    { status: 500, feedback: { values: { name: 'Noura' } } },
  ],
])('an action that %s', async (_, join, outcome) => {
  const result = await hostFor(join).post('join', { name: 'Noura', new_password: 'Secret' });
  expect(result).toMatchObject(outcome);
  expect(JSON.stringify(result)).not.toContain('Secret');
});
