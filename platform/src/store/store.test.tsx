import { act, render, screen } from '@testing-library/react';
import { createTestHost } from '../testing';
import { privateSlice } from './store';
import { useSlice } from './use-slice';

const count = privateSlice('cart', 'count', { items: 0, note: '' });
const other = privateSlice('cart', 'other', 0);

test('each host has a store of its own', () => {
  const [first, second] = [createTestHost({ remote: 'cart' }), createTestHost({ remote: 'cart' })];
  first.host.store.write(count, (current) => ({ ...current, items: 3 }));

  expect(first.host.store.read(count).items).toBe(3);
  expect(second.host.store.read(count).items).toBe(0);
});

test('only its owner writes a slice', () => {
  const { host } = createTestHost({ remote: 'catalog' });
  expect(() => host.store.write(other, 1)).toThrow('catalog cannot write cart/other');
  expect(host.store.read(other)).toBe(0);
});

test('a subscriber hears its own slice only, and its error stops no other', () => {
  const { host, faults } = createTestHost({ remote: 'cart' });
  const heard: number[] = [];
  host.store.subscribe(other, () => {
    throw new Error('broken');
  });
  host.store.subscribe(other, (value) => heard.push(value));

  host.store.write(count, { items: 1, note: '' });
  host.store.write(other, 7);

  expect(heard).toEqual([7]);
  expect(faults).toEqual([new Error('broken')]);
});

test('a component renders again only when the part that it selects changes', () => {
  const { host, Wrapper } = createTestHost({ remote: 'cart' });
  const rendered: number[] = [];
  function Count() {
    const items = useSlice(count, (value) => value.items);
    rendered.push(items);
    return <p>{items} items</p>;
  }
  render(<Count />, { wrapper: Wrapper });

  act(() => host.store.write(count, { items: 0, note: 'changed' }));
  act(() => host.store.write(count, { items: 2, note: 'changed' }));

  expect(screen.getByText('2 items')).toBeVisible();
  expect(rendered).toEqual([0, 2]);
});
