import { defineSlot } from '@afiya/contracts/common/channels';
import { jest } from '@jest/globals';
import { act, render, screen } from '@testing-library/react';
import { use } from 'react';
import { useHost } from '../host/context';
import { privateSlice } from '../store/store';
import { createTestHost } from '../testing';
import { Slot } from './slot';

const slot = defineSlot({
  name: 'card.actions',
  owner: 'catalog',
  schema: (z) => z.object({ id: z.number() }),
});
const page = (
  <main>
    The page
    <Slot slot={slot} props={{ id: 7 }} placeholder={<p>Held</p>} fallback={<p>Unavailable</p>} />
  </main>
);

test("fills get the slot's props, and act as their own remote and not as the page's", () => {
  const { Wrapper, fill } = createTestHost({ remote: 'catalog' });
  let write = () => {};
  fill(slot, function Heart({ id }) {
    const { store } = useHost();
    write = () => store.write(privateSlice('catalog', 'filters', 0), 1);
    return <p>Heart {id}</p>;
  });
  render(page, { wrapper: Wrapper });

  expect(screen.getByText('Heart 7')).toBeVisible();
  expect(write).toThrow('other-team cannot write');
});

test('a fill that throws costs only its own place', () => {
  jest.spyOn(console, 'error').mockImplementation(() => {});
  const { Wrapper, fill, faults } = createTestHost({ remote: 'catalog' });
  fill(slot, () => {
    throw new Error('broken');
  });
  fill(slot, () => <p>Add to cart</p>);
  render(page, { wrapper: Wrapper });

  expect(screen.getByRole('main')).toHaveTextContent('The pageUnavailableAdd to cart');
  expect(faults).toEqual([new Error('broken')]);
});

test("a fill's place is held until its code arrives", async () => {
  const { Wrapper, fill } = createTestHost({ remote: 'catalog' });
  let arrive!: (text: string) => void;
  const code = new Promise<string>((resolve) => (arrive = resolve));
  fill(slot, function Late() {
    return <p>{use(code)}</p>;
  });

  await act(async () => render(page, { wrapper: Wrapper }));
  expect(screen.getByRole('main')).toHaveTextContent('The pageHeld');
  await act(async () => arrive('Here'));
  expect(screen.getByRole('main')).toHaveTextContent('The pageHere');
});
