import { NO_BUILDING } from '@afiya/contracts/cart-checkout/building';
import { render } from '@testing-library/react';
import { AddressLines } from './address-lines';

test.each([
  ['Palm Court', ['Palm Court', '3 Example Lane']],
  [NO_BUILDING, ['3 Example Lane']],
])('an address with the building %j starts with %j', (building, lines) => {
  const address = { building, street: '3 Example Lane', area: 'Al Jimi', emirate: 'Al Ain' };
  const { container } = render(<AddressLines address={address as never} />);
  const shown = [...container.querySelectorAll('p')].map((line) => line.textContent);
  expect(shown.slice(0, -1)).toEqual(lines);
});
