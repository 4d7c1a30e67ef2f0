import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Fill } from './lending';

const lender = {
  name: 'Lendly',
  logo_url: null,
  text: '<i>4</i> of {amount} with Lendly.',
  details: ['One is due today.'],
  min: 50,
  max: 1000,
};

test.each([
  [49.99, ''],
  [50, '<i>4</i> of AED 12.50 with Lendly. Learn more'],
  [131.75, '<i>4</i> of AED 32.94 with Lendly. Learn more'],
  [1000, '<i>4</i> of AED 250.00 with Lendly. Learn more'],
  [1000.01, ''],
])("the snippet for %d keeps to the lender's limits and words", (amount, text) => {
  const { container } = render(<Fill amount={amount} lenders={[lender]} />);
  expect(container.querySelector('summary')?.textContent.replace(/\s/g, ' ') ?? '').toBe(text);
});

test('Learn more opens its details', async () => {
  render(<Fill amount={100} lenders={[lender]} />);
  expect(screen.getByText('One is due today.')).not.toBeVisible();
  await userEvent.click(screen.getByText('Learn more'));
  expect(screen.getByText('One is due today.')).toBeVisible();
});
