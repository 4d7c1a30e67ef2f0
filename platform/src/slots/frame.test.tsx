import { backOfficeFrame } from '@afiya/contracts/backoffice/slots';
import { jest } from '@jest/globals';
import { fireEvent, render, screen } from '@testing-library/react';
import { useState } from 'react';
import { useHost } from '../host/context';
import { privateSlice } from '../store/store';
import { createTestHost } from '../testing';
import { Frame } from './frame';

function Points() {
  const { store } = useHost();
  const [isBroken, setBroken] = useState(false);
  if (isBroken) throw new Error('The page is broken');
  return (
    <>
      <button onClick={() => store.write(privateSlice('loyalty', 'points', 0), 1)}>Earn</button>
      <button onClick={() => setBroken(true)}>Break</button>
    </>
  );
}

const page = (
  <Frame of={backOfficeFrame} title="Points">
    <Points />
  </Frame>
);

const WithMenu = ({ title, children }: any) => (
  <>
    <nav>Menu</nav>
    <h1>{title}</h1>
    {children}
  </>
);

beforeEach(() => void jest.spyOn(console, 'error').mockImplementation(() => {}));

test("a page stands in the owner's frame, and still acts as its own remote", () => {
  const { Wrapper, fill, host } = createTestHost({ remote: 'loyalty' });
  fill(backOfficeFrame, WithMenu);
  render(page, { wrapper: Wrapper });

  expect(screen.getByRole('navigation')).toBeVisible();
  expect(screen.getByRole('heading')).toHaveTextContent('Points');
  fireEvent.click(screen.getByText('Earn'));
  expect(host.store.read(privateSlice('loyalty', 'points', 0))).toBe(1);
});

test.each(['offers no frame', 'has a frame that throws'])(
  'it stands in a plain one when the owner %s',
  (how) => {
    const { Wrapper, fill } = createTestHost({ remote: 'loyalty' });
    if (how.endsWith('throws')) {
      fill(backOfficeFrame, () => {
        throw new Error('The frame is broken');
      });
    }
    render(page, { wrapper: Wrapper });

    expect(screen.getByRole('main')).toHaveTextContent('PointsEarn');
    expect(document.title).toMatch(/^Points/);
  },
);

test("the page's error goes past the frame, whose owner is not blamed", () => {
  const { Wrapper, fill, faults } = createTestHost({ remote: 'loyalty' });
  jest.spyOn(console, 'warn').mockImplementation(() => {});
  fill(backOfficeFrame, WithMenu);
  render(page, { wrapper: Wrapper });

  fireEvent.click(screen.getByText('Break'));
  expect(screen.getByRole('heading', { name: 'The page is broken' })).toBeVisible();
  expect(faults).toEqual([]);
});
