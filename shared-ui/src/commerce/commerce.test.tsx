import { fireEvent, render, screen } from '@testing-library/react';
import { Picture } from './picture';
import { Price } from './price';
import { Stars } from './stars';

test.each([
  [120, 'AED 99.00, was AED 120.00'],
  [99, 'AED 99.00'],
  [0, 'AED 99.00'],
  [null, 'AED 99.00'],
])('a price of 99 that was %s', (former, text) => {
  expect(render(<Price amount={99} former={former} />).container.textContent).toBe(text);
});

test.each([
  [4.2, 4, 0],
  [4.5, 5, 1],
  [4.8, 5, 0],
])('a rating of %d colours %d stars, %d of them by half', (value, coloured, halves) => {
  const { container } = render(<Stars value={value} />);
  expect(container.querySelectorAll('svg:not([fill=none])')).toHaveLength(coloured);
  expect(container.querySelectorAll('path[d*="zM"]')).toHaveLength(halves);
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
