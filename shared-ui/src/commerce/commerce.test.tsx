import { fireEvent, render, screen } from '@testing-library/react';
import { Picture } from './picture';
import { Price } from './price';

test.each([
  [120, 'AED 99.00, was AED 120.00'],
  [99, 'AED 99.00'],
  [0, 'AED 99.00'],
  [null, 'AED 99.00'],
])('a price of 99 that was %s', (former, text) => {
  expect(render(<Price amount={99} former={former} />).container.textContent).toBe(text);
});

test('only a priority picture loads at once', () => {
  render(<Picture src="/a.svg" alt="Front" priority />);
  render(<Picture src="/b.svg" alt="Back" />);
  expect(screen.getByAltText('Front')).toHaveAttribute('loading', 'eager');
  expect(screen.getByAltText('Back')).toHaveAttribute('loading', 'lazy');
});

test('a broken picture gives way to the mark, until there is another', () => {
  const { container, rerender } = render(<Picture src="/gone.png" alt="Front" />);
  fireEvent.error(screen.getByAltText('Front'));
  expect(screen.queryByAltText('Front')).toBeNull();
  expect(container.querySelector('svg')).not.toBeNull();

  rerender(<Picture src="/here.png" alt="Front" />);
  expect(screen.getByAltText('Front')).toBeVisible();
});
