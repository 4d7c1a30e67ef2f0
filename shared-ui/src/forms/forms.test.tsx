import { jest } from '@jest/globals';
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { Button } from '../actions/button';
import { Checkbox } from './checkbox';
import { PasswordField } from './password-field';
import { QuantityStepper } from './quantity-stepper';
import { RadioCard } from './radio-card';
import { RadioGroup } from './radio-group';
import { SelectField } from './select-field';
import { TextArea } from './text-area';
import { TextField } from './text-field';

test.each(Object.entries({ TextField, PasswordField, SelectField, TextArea, Checkbox }))(
  '%s tells a screen reader its label, error and hint',
  (_, Control: any) => {
    const { rerender } = render(<Control label="Area" hint="As on your bill" error="Required" />);
    expect(screen.getByLabelText('Area')).toBeInvalid();
    expect(screen.getByLabelText('Area')).toHaveAccessibleDescription('Required As on your bill');

    rerender(<Control label="Area" />);
    expect(screen.getByLabelText('Area')).toBeValid();
    expect(screen.getByLabelText('Area')).not.toHaveAttribute('aria-describedby');
  },
);

test('a password can be shown', async () => {
  render(<PasswordField label="Password" />);
  expect(screen.getByLabelText('Password')).toHaveAttribute('type', 'password');
  await userEvent.click(screen.getByRole('button', { name: 'Show password' }));
  expect(screen.getByLabelText('Password')).toHaveAttribute('type', 'text');
});

test('a radio card is chosen by pressing any part of it', async () => {
  render(
    <RadioGroup legend="Delivery">
      <RadioCard name="method" label="Express" hint="Within 4 hours" aside="AED 26.25" />
    </RadioGroup>,
  );
  await userEvent.click(screen.getByText('Within 4 hours'));
  const radio = screen.getByRole('radio', { name: 'Express' });
  expect(radio).toBeChecked();
  expect(radio).toHaveAccessibleDescription('AED 26.25 Within 4 hours');
});

test('a busy button keeps the focus and does not send its form again', async () => {
  const onSubmit = jest.fn((event: any) => event.preventDefault());
  const form = (busy) => (
    <form onSubmit={onSubmit}>
      <Button type="submit" busy={busy}>
        Pay
      </Button>
    </form>
  );
  const { rerender } = render(form(false));
  await userEvent.click(screen.getByRole('button'));
  rerender(form(true));
  await userEvent.click(screen.getByRole('button'));
  expect(onSubmit).toHaveBeenCalledTimes(1);
  expect(screen.getByRole('button')).toHaveFocus();
});

describe('QuantityStepper', () => {
  test('stops at its limits', async () => {
    const onChange = jest.fn();
    render(<QuantityStepper value={1} max={2} onChange={onChange} />);
    await userEvent.click(screen.getByRole('button', { name: 'Decrease quantity' }));
    await userEvent.click(screen.getByRole('button', { name: 'Increase quantity' }));
    expect(onChange.mock.calls).toEqual([[2]]);
  });

  test.each([
    ['12', [[12]]],
    ['١٢', [[12]]],
    ['500', [[20]]],
    ['0', [[1]]],
    ['abc', []],
  ])('typing %s', async (text, calls) => {
    const onChange = jest.fn();
    render(<QuantityStepper value={3} max={20} onChange={onChange} />);
    await userEvent.clear(screen.getByRole('textbox'));
    await userEvent.keyboard(`${text}{Enter}`);
    expect(onChange.mock.calls).toEqual(calls);
  });
});
