import { jest } from '@jest/globals';
import { fireEvent, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { Lightbox } from './lightbox';

const pictures = ['Front', 'Back', 'Side'].map((alt) => ({ url: `/media/${alt}.svg`, alt }));

function open(props = {}) {
  const onClose = jest.fn();
  jest.spyOn(HTMLElement.prototype, 'offsetWidth', 'get').mockReturnValue(400);
  jest.spyOn(HTMLElement.prototype, 'offsetHeight', 'get').mockReturnValue(400);
  render(<Lightbox pictures={pictures} index={1} onClose={onClose} {...props} />);
  return onClose;
}

const picture = () => screen.getByRole<HTMLImageElement>('img');
const mask = () => picture().parentElement!;
const zoom = () => screen.getByLabelText('Zoom').textContent;

function press(name, times = 1) {
  const button = screen.getByRole('button', { name });
  for (let done = 0; done < times; done += 1) fireEvent.click(button);
}

function drag(target, x, y = 0) {
  const at = (dx, dy) => ({ clientX: 500 + dx, clientY: 500 + dy });
  return userEvent.pointer([
    { keys: '[MouseLeft>]', target, coords: at(0, 0) },
    { target, coords: at(x, y) },
    { keys: '[/MouseLeft]', target, coords: at(x, y) },
  ]);
}

test('opens at its index, and stops at the ends', async () => {
  open();
  expect(picture().alt).toBe('Back');
  await userEvent.keyboard('{ArrowRight}{ArrowRight}');
  expect(picture().alt).toBe('Side');
  press('Previous picture', 5);
  expect(picture().alt).toBe('Front');
});

test('loops both ways when asked to', async () => {
  open({ loop: true });
  press('Next picture', 2);
  expect(picture().alt).toBe('Front');
  await userEvent.keyboard('{ArrowLeft}');
  expect(picture().alt).toBe('Side');
});

test('zooms in steps of 0.12, from 0.1 to 3 times', async () => {
  open();
  press('Zoom in');
  expect(zoom()).toBe('112%');
  await userEvent.keyboard('--');
  expect(zoom()).toBe('88%');
  press('Zoom in', 30);
  expect(zoom()).toBe('300%');
  press('Zoom out', 30);
  expect(zoom()).toBe('10%');
});

test('the wheel counts once in 80 ms', () => {
  open();
  const now = jest.spyOn(Date, 'now');
  const zoomAfter = (ms, deltaY) => {
    now.mockReturnValue(ms);
    fireEvent.wheel(picture(), { deltaY });
    return zoom();
  };
  expect([zoomAfter(0, -1), zoomAfter(79, -1), zoomAfter(80, -1), zoomAfter(160, 1)]).toEqual([
    '112%',
    '112%',
    '124%',
    '112%',
  ]);
});

test('rotates by quarter turns, and the next picture starts afresh', () => {
  open();
  press('Rotate right', 3);
  press('Rotate left');
  press('Zoom in');
  expect(picture().style.rotate).toBe('180deg');
  press('Next picture');
  expect([picture().style.rotate, zoom()]).toEqual(['0deg', '100%']);
});

test.each([
  [-50, 0, 'Back'],
  [-51, 0, 'Side'],
  [51, 0, 'Front'],
  [60, 200, 'Back'],
])('a swipe of %d by %d px shows %s', async (x, y, alt) => {
  open();
  await drag(picture(), x, y);
  expect(picture().alt).toBe(alt);
});

test('a drag pans a zoomed picture as far as its edge, and does not swipe', async () => {
  open();
  fireEvent.doubleClick(picture());
  await drag(picture(), -450, 30);
  expect([picture().alt, picture().style.translate]).toEqual(['Back', '-200px 30px']);
  fireEvent.doubleClick(picture());
  expect(picture().style.translate).toBe('0px 0px');
});

test('two fingers zoom', async () => {
  open();
  const finger = (keys, clientX) => ({ keys, target: picture(), coords: { clientX, clientY: 0 } });
  await userEvent.pointer([
    finger('[TouchA>]', 100),
    finger('[TouchB>]', 200),
    { pointerName: 'TouchB', target: picture(), coords: { clientX: 250, clientY: 0 } },
  ]);
  expect(zoom()).toBe('150%');
});

test('a click on the mask closes it, unlike a click on the picture or a swipe', async () => {
  const onClose = open();
  await userEvent.click(picture());
  await drag(mask(), -80);
  expect(onClose).not.toHaveBeenCalled();
  await userEvent.click(mask());
  expect(onClose).toHaveBeenCalledTimes(1);
});
